extends: classic
victim: our missing friend
suspects: [Lucian Marlowe, Drake Marlowe, Fenwick Greyling, Peter Pettifer, Snatcher, Belladonna Lestrade]
weapons: [jinxed broomstick, cursed necklace, love potion, Frying Pan, Incendio, Stupefy]
rooms: [Marlowe Manor, Boar's Head, Shrieking Shack, Grimsworth Castle, Forbidden Forest, Gringotts, Ministry of Magic]
