# A themed box. The adapter was trained on none of these cards.
extends: classic
suspects: [Bosun Higgs, Admiral Fairweather, Salty Morgan, Madam Zheng, Quartermaster Doyle, Barnacle Pete]
weapons: [cutlass, cannonball, harpoon, musket, belaying pin, grappling hook]
rooms: [galley, brig, crow's nest, poop deck, cargo hold, lagoon, map room, forecastle, shipwreck]
