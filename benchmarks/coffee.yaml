# Coffee orders, in the vocabulary of Picovoice's speech-to-intent benchmark (Apache-2.0).
fillers: [um, uh, okay, please, hi, hey, thanks, thank you]
small_words: [a, an, the, of, me]
never_stray: [we, you, they, not, never, "no"]
sounds_like:
  brew: [bro, brue, bru, through, true, blue, prue, pour, but, for]

lists:
  size: [small, medium, large, eight ounce, twelve ounce, sixteen ounce, twenty ounce]
  roast: [light roast, medium roast, dark roast]
  numberOfShots: [single shot, double shot, triple shot]
  coffeeDrink: [americano, cappuccino, espresso, iced mocha, latte, mocha, coffee, drip coffee, house coffee,
                iced coffee]
  milkAmount:
    - milk
    - a little bit of milk
    - a bit of milk
    - some milk
    - a lot of milk
    - lots of milk
    - skim milk
    - a little bit of skim milk
    - a bit of skim milk
    - some skim milk
    - a lot of skim milk
    - lots of skim milk
    - whole milk
    - a little bit of whole milk
    - a bit of whole milk
    - some whole milk
    - a lot of whole milk
    - lots of whole milk
    - soy milk
    - a little bit of soy milk
    - a bit of soy milk
    - some soy milk
    - a lot of soy milk
    - lots of soy milk
    - almond milk
    - a little bit of almond milk
    - a bit of almond milk
    - some almond milk
    - a lot of almond milk
    - lots of almond milk
    - cream
    - a little bit of cream
    - a bit of cream
    - some cream
    - a lot of cream
    - lots of cream
  sugarAmount:
    - sugar
    - a little bit of sugar
    - a bit of sugar
    - some sugar
    - a lot of sugar
    - lots of sugar
    - brown sugar
    - a little bit of brown sugar
    - a bit of brown sugar
    - some brown sugar
    - a lot of brown sugar
    - lots of brown sugar
    - sweetener
    - a little bit of sweetener
    - a bit of sweetener
    - some sweetener
    - a lot of sweetener
    - lots of sweetener

intents:
  orderDrink:
    say: [brew, (can|may) I (get|have), I want, "(get|give|make) [me]", I'd like]
    slots: [size, roast, numberOfShots, coffeeDrink, milkAmount, sugarAmount]
    required: [coffeeDrink]
    glue: [a, an, with, and]
    examples:
      - Brew a light roast twelve ounce triple shot drip coffee with a lot of skim milk and sweetener.
      - Can I get a dark roast single shot iced mocha with soy milk and a bit of brown sugar?
      - Americano, cappuccino, espresso, latte, house coffee, almond milk, whole milk, cream.
