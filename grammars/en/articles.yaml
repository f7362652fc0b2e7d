# A card whose name begins with a capital may be a proper name, which takes no "the": Gringotts, Malfoy Manor, Mars.
# It takes one if its main word is among these: the Forbidden Forest, the Ministry of Magic, the Frying Pan.
# An edition file settles any other by writing the "the", or by writing the name in lower case.
places: >
  abbey academy airlock alcove apartment aquarium arcade archive arena armory armoury attic auditorium bakery balcony bank bar
  barn barracks basement beach bedroom boathouse bridge brig bunker cabin cafe cafeteria canteen casino cathedral cave cavern
  cell cellar center centre chamber chapel church cinema classroom cloakroom closet club cockpit corridor cottage courtyard crypt
  cupboard deck den desert diner dock dormitory dungeon factory farm field forest foyer gallery galley garage garden
  graveyard greenhouse gym gymnasium hall hallway hangar harbor harbour hold hospital hotel house hut infirmary inn jail jungle
  kitchen lab laboratory lagoon lair landing larder library lighthouse lobby lodge loft lounge mall mansion market maze
  mill mine ministry moon museum nursery observatory office orchard palace pantry parlor parlour patio pier plant
  playground pond pool porch prison pub pyramid restaurant roof room saloon sauna school sewer shack shed shop spa stable stadium
  stage staircase store studio study suite swamp tavern temple tent terrace theater theatre tomb tower treehouse tunnel vault
  village warehouse wing wood workshop yard zoo
things: >
  amulet anchor apple arrow ax axe bag ball balloon banana bat battery bell belt bicycle bike blade blaster boat bolt bomb bone book
  boot bottle bow box brick broom broomstick brush bucket bus cable cake candle cane cannon cape car card cauldron chain chainsaw
  chair charm chest cleaver cloak clock club coin crossbow crowbar crown cruiser crystal cup curse cutlass dagger dart destroyer
  diary doll donut doughnut drill dynamite egg express falcon fighter flamethrower flashlight flute fork gauntlet glove gnome
  goblet grenade guitar gun hammer harpoon hat helmet hex hook horn hose iron jar kettle key knife ladder lamp lantern laser
  lasso lightsaber locket mace machete mallet map mask mead mirror mop necklace needle net oar orb paddle pan pen pencil phaser
  pickaxe pie pillow pin pipe pistol pitchfork plank plunger pod poison poker pot potion racket rake razor rifle ring rock rocket
  rod rope saber sabre saw saxophone scalpel scarf scepter sceptre scissors screwdriver scroll scythe shield ship shoe shotgun
  shovel shuttle skateboard slingshot snake spade spatula spear speeder spell spoon staff stake stapler star statue stick stone sword
  syringe teapot torch tractor train trap trident trophy truck umbrella van vase wagon walker wand whip wire wrench
