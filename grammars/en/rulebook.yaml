# The rules, as the host tells them. docs/rules.md describes an entry. All of it is model-written.
# In the asks the players are Ann, Bob, Cy and Dee, and the cards are those of `classic`.

play:
  title: The game in short
  words: overview basics summary instructions
  text:
    - Find the {suspect}, {weapon} and {room} that are hidden from everyone.
    - On your turn, roll and move; on entering {a_room}, suggest three cards, and a player who holds one shows it to you.
    - Cross off what you see, and when you are sure, accuse.
  asks: |
    What's this game about?
    How does this game work, in short?
    What's the basic idea?
    Give us the rules in brief.
    What do we actually do in this game?
    Give us the basics.
    What are the basics?
    Just the main rules, please.
    Explain the whole thing from the top.
    Give Gran the idiot's guide to the game.
    Break the game down for me.
    Give me the game in a nutshell.
    Sum up the rules in a sentence or two.
    I could do with a refresher on the rules.
    Nobody can be bothered reading the leaflet, just give us the basics.
    Pretend I'm five and explain the game.
    What do you do in this game?
    Is it a hard game, what do you have to do in it?
    Okay, board's out, cards are dealt, how does this thing go?
    So you roll, you walk, you ask, is that all there is to it?
    I only know Monopoly, how's this one played?
    I've got a pawn, some cards and a notepad, and no idea how the game works.
    Lay out the ground rules for the newcomers.
    Quick overview of the game, please.
    Clue for dummies, go.
    Start from scratch, how's it played?
    I'd like to hear the rules before we get going.
    Read us the instructions.
    What are the ins and outs of this game, then?
    What does a beginner need to know?
    Give us the lowdown on how to play.
    How do you play?
    How do we play this?
    How do you play Clue?
    How does Cluedo work?
    How does the game work?
    How is this game played?
    What are the rules?
    What are the basic rules again?
    Explain the rules.
    Explain the game, please.
    Can you explain how to play?
    Tell us the rules.
    Tell me how to play.
    Could you go over the rules for us?
    Give us a quick rundown of the rules.
    Run through the basics, would you?
    Rules, please.
    Remind me how this game goes.
    How to play this game?
    Kindly explain the rules once.
    Please, how it works, this game?
    How this game does play?
    I don't get this game, how do you play it?
    Um, so how do you, like, actually play?
    What's the gist of the rules?
    Can we have the short version of how to play?
    Enlighten us, how does one play?
    It's forty years since I played this, how does it go again?
    Gran's never seen this game before. Can you tell her how it works?
    We've just taken the plastic off the box, so how's it played?
    I came in late and missed the explaining, what are the rules?
    So it's basically walk about and ask questions, right?
    Nan's only ever played bingo, can you explain this one to her?
    I've never played this in my life, so how does it go?
    Can you give us the short version of the whole game?
    Grandma just sat down with us, could you explain the game to her?
    I have cards and a little pencil and no idea what's happening. What are we all doing?
    It's been forty years since I touched this thing, so would you run me through the basics?
    We lost the instructions, can you teach us?
    Okay, so what's the gist?
    Cy is only seven and this is his first time. How would you tell him the way it works?
    I wasn't listening when Dad explained everything, can I get a recap?
    What do you actually do in this game, just walk around a house asking stuff?
    Everybody else seems to know this game but me. Can somebody catch me up on how it's played?
    We just got this for Christmas, what are the main rules?
    Would you go over the general idea from start to finish, dear?
    I've never played this in my life, so how does it all work?
    Nan's only just sat down and hasn't the foggiest, can you give her the gist?
    What are we actually meant to be doing?
    It's forty years since I last had a game, would you run me through it, love?
    We've lost the leaflet, so how do you play?
    Can you explain the whole thing like I'm five?
    I've been copying Bob for three goes and I still don't get it, what's the general idea?
    This is my first time only, can you please tell how this game is played?
    How does Cluedo go again?
    None of us can be bothered reading all that, what's the short version?
    Mum says I'm big enough to join in now, how do I play it?
    Sure I only know snakes and ladders, what way does this one work at all?
    Give us the basics, would you?
    Cy's a total newbie, any chance of a quick rundown?

win:
  title: The aim, and winning
  words: goal object winner end
  settles: story
  text:
    - victim and not own_kinds: Work out who killed {victim}, with what and where.
      else: Work out the three hidden cards, {three}.
    - The first to accuse with all three cards right wins, and that ends the game.
    - A suggestion never wins, and a wrong accusation puts you out.
  asks: |
    What's the aim of the game?
    What are we trying to find out?
    What's the goal?
    When is the game over?
    How do you win?
    What are we supposed to be working out?
    Do I win if my suggestion is right?
    Does the game stop as soon as someone gets it?
    What three things do I need to find?
    Do we keep playing after someone's won?
    Do I have to accuse to win?
    Are we all working together or against each other?
    What's the whole point?
    What is it we're solving?
    So what are we looking for, exactly?
    How does someone finish the game?
    What do I need to get right to win?
    What makes you the winner?
    Is the idea to find the killer?
    Do I need the weapon and the room too, or just who did it?
    What's my job in this game?
    If I accuse and I'm right, is that the end?
    What happens if my accusation is correct?
    What happens if I get it right?
    Remind me how somebody wins.
    Explain what we're all racing to do.
    Tell the kids what they have to do to win.
    What's the win condition?
    What's the endgame here?
    What decides who takes it?
    How do I beat everybody?
    How do I beat Daddy at this?
    Do I win if I find the baddie?
    Is the winner the one who finds out who did the murder?
    Do you win by getting rid of all your cards?
    Is it whoever's crossed off the most that wins?
    I get the moving and the asking, but how does anyone come out on top?
    We've been going round for an hour, what actually finishes the game?
    Does this go on forever or is there a way to win?
    If Cy names all three correctly, is that it, he's won?
    Say I work out it's Mustard, is that enough to win or do I need the weapon too?
    Are we all on the same side or is there one winner?
    What am I actually trying to achieve?
    I still don't understand what the goal is.
    What's it all in aid of, what are we working towards?
    Spell out what counts as winning.
    What's the mystery we have to solve?
    What three things do I have to work out to win?
    Is it first past the post, whoever solves it?
    How do you clinch it?
    Tell me the purpose of the game.
    Who will be declared winner, on what basis?
    Cy wants to know how you win.
    So to win I need the who, the what and the where, yeah?
    How do I win?
    How do you win the game?
    How does somebody actually win this?
    What do you have to do to win?
    What does it take to win?
    Who counts as the winner?
    How is the winner decided?
    What's the object of the game?
    What's the point of this game?
    What are we trying to do?
    What are we supposed to be finding out?
    What's the objective here?
    Explain how you win.
    Remind me what the aim is.
    How does the game end?
    When does the game end?
    How do we know when it's finished?
    Does it end as soon as someone gets it right?
    Do I need all three right to win?
    Do you win if you just get the murderer?
    Do you have to get the room as well to win?
    Is it the first one to solve it who wins?
    How to win in this game?
    Please, what I must do for winning?
    How do you be the winner?
    So, er, what's the whole idea, what are we aiming for?
    How does one emerge victorious?
    I get the moving and the asking, but how does anybody win?
    We've been at it ages, how does the game actually finish?
    It's whoever gets all three right first, isn't it?
    I don't see what we're aiming for. What's the goal?
    If Dee gets it right, that's the game over for all of us, yeah?
    Do I win by collecting cards or what?
    So how do you actually win this thing?
    What's the point of the game?
    I'm new to this, what are we trying to find out?
    The little one wants to know, when is the game over?
    Beta, I am not understanding, how does one finish first in this?
    So whoever names the killer and all that is the champion, is it?
    We've been going round for an hour, is there an end to this game?
    I keep going around collecting clues, but how do I actually win?
    What's the goal here?
    We've been around the table six times now, so what makes the game end?
    I want to beat Bob. What do I have to do?
    Is the winner just whoever solves it first?
    Ann got all three right in her final answer, so is it over or do the rest of us finish?
    There's no finish line on this board, so how does anybody win?
    What am I trying to accomplish, exactly?
    Dee and I both think we've cracked it. Does it go to the one who says it first?
    I've got lots of stuff crossed off, is that how you win or is there more to it?
    In Sorry you get all your guys home. What's the object in this one?
    Mom says I can't be the winner just by asking questions, so what does it take?
    How do you get to be the winner?
    I've been wandering round this house for ages, but how do I actually win?
    I want to beat Dad, what have I got to do?
    We could be here all night, so what brings it to an end?
    Ann and I both reckon we've cracked it, does it go to whoever gets it right first?
    Dee's got all three right, so is that the game over?
    I'm collecting all these ticks, but what's the end goal?
    What must one do for winning?
    Bob says you win by getting round every room, is that really how?
    Is it just first to solve the murder?
    I asked about Plum in the hall and I bet I was spot on, can you win just by asking?
    I'm in it to win it, mate, so what does it take?
    When do we know it's finished?
    Short version, how do you win this thing?

story:
  title: The story
  words: victim murder body dead
  text:
    - victim and not own_kinds: "The mystery is who killed {victim}, with what and where. The victim has no pawn and no card."
      victim: The victim is {victim}. The mystery is which {suspect}, {weapon} and {room} are hidden.
      else: This box has no murder. The mystery is which {suspect}, {weapon} and {room} are hidden.
  asks: |
    Who got murdered?
    Who's the victim?
    Who died?
    Who's dead?
    What's the dead man's name?
    Whose murder are we solving?
    Who is Mr Boddy?
    Who's Dr Black?
    Who was killed in this version?
    What's the victim called in this one?
    Who is Boddy Black?
    What's the story behind the game?
    Is there a murder in this one?
    Does the victim have a piece?
    Is there a card for the dead guy?
    Whose house is it meant to be?
    Who's the body?
    Is it Mr Boddy or Dr Black who's dead?
    Who's supposed to have been bumped off?
    Did somebody get killed?
    What's the name of the person who was murdered?
    Who's been killed?
    Who is it that's been murdered?
    Who's the poor chap who died?
    Whose death are we investigating?
    What's the name of the victim in this edition?
    Is the dead man called Black or Boddy?
    Who's the corpse?
    Who are we meant to have murdered?
    Who got done in?
    Who's the dead person in this game?
    Whose body is it?
    Is Dr Black one of the suspects?
    Can I play as Mr Boddy?
    Who is the murdered man?
    Which person got killed?
    Who was the murder victim again?
    Who's this Boddy fellow?
    Who did they kill?
    I missed the beginning, who is it that's been killed?
    There's no card for the dead man, is he in the game?
    Somebody's been bumped off, haven't they? Who?
    The kids are asking whose house it is and who got done in.
    Wait, who even died?
    What's the name of the poor chap who got murdered?
    Who's the dead guy?
    Whose murder are we even solving?
    Hold on, is the corpse one of us?
    They keep saying the victim, has he got a name?
    Wait, who died?
    Everybody keeps saying murder, but who got murdered?
    I don't see a piece for the dead guy, is there supposed to be one?
    What's the backstory to all this?
    In my day it was Mr. Boddy who got bumped off. Who is it now?
    I went through the deck and there's no Boddy Black card. Should there be?
    We're all in this big fancy house, so what happened here?
    Cy wants to know the name of the man who got killed, what was it?
    Can I play as the victim?
    I missed the beginning, what crime are we solving?
    Bob says Colonel Mustard is the one who's dead. Is that true?
    What's the mystery about?
    I'd like to guess the dead man himself, is he one of the people in the game?
    We keep talking about a murder, but who's dead?
    Who got killed?
    I've been through the whole box and there's no Dr Black, shouldn't he have a little man?
    I missed the start making the tea, what's supposed to have happened in this house?
    What's the poor fellow's name that was done in?
    Cy keeps on about Dr Black, who's he when he's at home?
    I like a good whodunnit, so what's the plot?
    Is there a card for the dead bloke?
    I want to be the man who died, can I?
    Everyone's a suspect, fine, but who are we meant to have bumped off?
    Whose murder is it we are solving?
    Dad says it's Mr Boddy and Nan says Dr Black, which one's the victim?
    I can't see the body on my list, is he in the game at all?

this-box:
  title: What is different in this box
  words: edition version differences
  text:
    - board master-detective: This box has {card_count} cards, and takes up to {most} players. All start in the cloakroom, you may pass through {rooms} and passages, and a magnifying glass square lets you see a card.
      board clue: This box has Clue cards, drawn on a magnifying glass, and rules for two players or teams.
      board cluedo: This box has optional Bonus cards, doors that join {rooms}, and rules for two players or teams.
      else: This box has the classic rules, for {least} to {most} players.
    - everyone_shows: Everyone who can answer a suggestion shows a card.
      accuse_from centre: You accuse from the centre of the board.
      accuse_from any-room: You accuse from any {room}.
      else: You may accuse from anywhere.
  asks: |
    What's different about this version?
    How is this one different from normal Clue?
    What's new in this edition?
    Is this the same as the old game?
    How does Master Detective differ from the regular one?
    What's changed since the one we had as kids?
    Are the rules any different in this box?
    Anything special about this edition?
    Which version are we playing?
    Is Cluedo different from Clue?
    What's special about this set?
    I know the old one, what do I need to know about this?
    Does this play like the classic game?
    Which rules are we playing by tonight?
    What's the difference between this and ordinary Cluedo?
    What does Master Detective add?
    This isn't the one we had growing up, what's changed in the rules?
    We usually play the old one. What's different about this box?
    Is there anything new in this edition that I should know?
    I grew up on the old one, so what's different about this version?
    We just bought the new box, does it have anything ours at the cottage doesn't?
    Is this the same game I played in the seventies?
    Grandma knows regular Clue already. What changes does she need to hear about?
    This looks fancier than I remember, did they change the rules too?
    Anything special about this set?
    We usually play the British one at Dee's house. What's particular to this box?
    I know the basics, so can you just tell me the twists in this one?
    What did they add when they redid the game?
    The lid says it's the updated version, updated how?
    Dad keeps saying that's not how it used to be, so what sets this edition apart?
    Which special rules come with the box we're using?
    Our old set fell apart and this is the replacement. Will we notice any differences in play?
    We had the old one in the seventies, what's different about this one?
    Is there anything new in this version?
    I learnt on my cousin's set in Pune, does this one have any special rules?
    Nan got us this for Christmas and it looks nothing like hers, what have they changed?
    What's special about the set we've got?
    I know ordinary Cluedo backwards, so just tell me, what are the twists in this box?
    Dee's only played the American one, what will catch her out here?
    Have they mucked about with the rules since I was a girl?
    This isn't how I remember it at all, what have they added?
    Does this edition come with any extras?
    We've two boxes in the press, what sets this one apart?
    Bob reckons the newer sets play differently, how's ours different?
    How does this one compare with the original?
    Before I go by the old rules, is there anything peculiar to this edition?

themed:
  title: Themed boxes
  words: theme special edition film version
  text:
    - A themed box keeps the usual rules and changes the cards.
    - Some change the three kinds of card too, or have no murder.
    - For any extra rule of its own, look in its rulebook.
  asks: |
    Are the rules the same in a themed box?
    Do the themed boxes have the same rules?
    Is Harry Potter Clue played the same way?
    Does the Simpsons one work like this one?
    How is the Star Wars edition different?
    My friend has a Scooby-Doo one, are the rules the same?
    We've a Disney version at home. Does it play like this?
    Are the special editions any different to play?
    Do the film and TV versions change the rules?
    Can these rules be used with a themed set?
    What changes in a themed box?
    Our other box has wizards and spells in it, same rules?
    The Game of Thrones one is just different cards, isn't it?
    In the themed ones is there always a murder?
    Is it the same game if the cards are planets and vehicles?
    Our set has different characters and places, does that change how you play?
    Do all the spin-off versions follow these rules?
    I've only played the Sherlock one, is it the same as this?
    Is the Marvel one the same game with other pictures?
    Does a Doctor Who Cluedo have its own rules?
    Why has our themed box got no weapons in it?
    We've got the Harry Potter one at home, is it the same rules?
    Does the Star Wars version play any different?
    Ours has planets and spaceships instead, does it work the same way?
    My cousin's has dragons on the box, is that played like this?
    We've got the Harry Potter one, does it play the same?
    Are the rules any different in Simpsons Clue?
    Ours is Star Wars and it has planets and ships. Is that still normal Clue?
    Nobody even dies in our Scooby-Doo set, so do the usual rules still work?
    Do the movie and TV versions just swap the names?
    Grandma brought her Golden Girls edition, do we need to learn a whole new game?
    I got the Disney one for my birthday. Can we play it the regular way?
    Where do I find the extra rules for a special character edition?
    This is The Office version and there's no Colonel Mustard in it, does that change anything?
    Our cartoon box has a spinny thing the normal one doesn't. Where would that be explained?
    How do themed sets work?
    Bob's Dungeons and Dragons Clue has totally different cards, is it the same idea underneath?
    Is there always a murder in the spin-off ones?
    Instead of weapons our set has stolen things, is it normal for a theme box to do that?
    I've got the Harry Potter one upstairs, does it work the same?
    Is Simpsons Cluedo any different?
    My friend's has planets and spaceships instead of rooms, is that still the same game?
    We're thinking of getting Cy the Star Wars one, would he have to learn new rules?
    Do the telly and film ones all play like this?
    In our Scooby Doo one nobody even gets murdered, is that normal?
    What changes in those special character versions?
    Ann's brought her Sherlock set over, can we go by the usual rules with it?
    The Disney box has an extra bit that we don't understand, where do we find out about it?
    Are the novelty ones just different pictures on the cards?
    I picked up a Doctor Who one at the op shop, is it played the normal way?
    Dad's Game of Thrones one has all different people, does that alter anything?
    Do the spin-offs always have a person, a weapon and a room?
    My granddaughter has one with cartoon characters, will I be able to manage it if I know this one?

board:
  title: Laying out the board
  words: set up start box
  settles: pawns weapons
  text:
    - Open the board in the middle of the table.
    - board master-detective: Every pawn starts in the cloakroom, played or not, and the {weapons} can stand in any {rooms}.
      own_kinds: Put every pawn on its starting square, played or not.
      board cluedo and weapons_start middle: Every pawn starts on its own square or in the middle, played or not, and the {weapons} go in the middle.
      weapons_start middle: Every pawn starts on its own square, played or not, and the {weapons} go in the middle.
      else: Every pawn starts on its own square, played or not, and each {weapon} goes in a different {room}.
    - Give each player a sheet and a pencil.
  asks: |
    How do we set up the board?
    How do we set it up?
    How do you lay everything out?
    What goes where at the start?
    Where does everything go?
    What do we need to do before we start?
    How should the board look at the beginning?
    What's the set-up?
    We've opened the box, what goes on the board?
    How do we get the game ready?
    Where do all these bits go?
    What do we put on the board to begin with?
    Where does the board go?
    Which way round does the board go?
    Tell us how to lay out the board.
    What do we take out of the box?
    Where do the pawns and the weapons go to start with?
    How to arrange the board?
    Have we set the board up right?
    What does each player need to start?
    What's the first thing we do to set up?
    How's it all meant to be laid out?
    Can you tell us how to get it all out?
    What has to be on the table before we begin?
    How do we start setting up?
    What do we do with all these pieces?
    Where do all the things go at the beginning?
    Explain the setting up.
    We've tipped everything out of the box, where does it all go?
    I've unfolded the board. What goes on it?
    Dad's doing the cards, how do I set the rest up?
    We just dumped everything out of the box, where does it all go?
    How do we set up?
    I unfolded the board, now what do I put on it?
    What needs to be on the table before we begin?
    Mom told me to get the game ready while she makes popcorn. What do I do?
    There's a pile of little people and tools and pencils here, how do I lay it all out?
    Can you walk us through getting the board ready?
    I think we're all set up, but can you go over what should be where?
    What's the board supposed to look like at the beginning?
    The table's cleared off and the lid's open. What comes first?
    Dee's doing the cards, so what do I do with the rest of the stuff?
    Besides the cards, what gets put out and handed around?
    The cat knocked it all over before we even started, how do we arrange everything again?
    I'm the setter-upper today! How do I do it?
    We've tipped everything out on the carpet, where does it all go?
    I've unfolded the board, so what goes on it before we begin?
    Mum's told me to get it ready while she does the dishes, what do I lay out?
    What should the table look like at the start?
    There's a bag of bits and some pads here, how do I arrange the lot?
    We're starting a fresh game, how do we put the board back to the beginning?
    Where do all the bits and bobs go?
    I have opened the box just now, what all has to be kept where?
    Apart from the cards, what needs putting out?
    The cat's been on it before we've even begun, how should it be laid out?
    Can you talk Nan through getting the board ready?
    I've done the little people and the weapons, is there anything else to put out or hand round?
    Dad's cleared the table, so how do we get the house and the pieces sorted?
    Could you talk us through laying it all out?

pawns:
  title: The pawns
  words: pieces characters tokens colours start squares
  text:
    - pawns: Each player moves one pawn, and the pawns are not {suspects}.
      else: Each player is one {suspect}, and moves that pawn.
    - All {pawn_count} pawns go on the board, even those that nobody plays.
    - board master-detective: They all start in the cloakroom.
      board cluedo: They start on their own squares, or all in the middle.
      pawns: Each starts on its own square.
      else: Each starts on the square of its own colour.
  asks: |
    Do the characters nobody's playing go on the board?
    Where do the pawns start?
    Where does my piece start?
    Where do I put my person at the beginning?
    Do we put all six pieces out?
    There's only three of us, do we still put out all the people?
    Do the unused pawns stay in the box?
    Where does Mustard start?
    Which square does Plum begin on?
    Do we all start in the middle?
    Do we start in a room?
    What are the coloured squares round the edge for?
    What are these little coloured pieces?
    Does everyone pick a character?
    Do the spare characters go on too?
    Nobody's Peacock, does she still go on the board?
    Where do the playing pieces go at the start?
    Do we all start in the same place?
    What's the cloakroom for?
    Does everybody begin in the cloakroom?
    Where do our counters begin?
    Do we take off the tokens that nobody's using?
    Can we start our pawns in the centre?
    Where do the suspects stand at the start?
    How many pawns go on the board?
    Do I get a piece of my own?
    Can I start anywhere I like?
    Where's my starting space?
    Where do the little men go?
    Do we leave out the extra people?
    Does each of us play one of the suspects?
    Where do we start from?
    Do we each have our own start square?
    Where do the people go when we set up?
    Where am I supposed to stand at the start?
    Which space do I begin on?
    Where does Miss Scarlet go at the beginning?
    Is there a special starting place for each character?
    Do the pieces start on their own colours?
    Should Green be on the board if nobody picked him?
    What do we do with the pawns that no one is using?
    We're only four, what about the other two pieces?
    Do all ten pawns go out?
    Do the leftover characters come off the board?
    Where do we keep our tokens initially?
    Does everyone set off from the same room?
    Where do the figures get placed to begin?
    Do I put my guy on the square with his name?
    Do we need the pieces for people who aren't playing?
    Where do the movers start in this version?
    Is it okay to begin in the middle instead of the edge?
    Where do the characters go before the first roll?
    Does my counter start in a room or outside?
    Do we only put out the ones we're using?
    Where do I set my piece down first?
    There's only three of us, so why are there six pawns out?
    No one picked Mrs White, does she still go on the board?
    Do we put all six pawns on the board?
    Do the spare pawns stay on the board?
    What do we do with the characters nobody picked?
    No one wanted Mrs White, so do I leave her piece in the box?
    We're only three. The other three pieces still go out, don't they?
    I'm being the green one, which space is mine to start on?
    I've picked Professor Plum, where do I put him?
    There's names round the edge of the board, is that where we begin?
    The unused characters stay off the board, right?
    I've got the blue lady here, where does she start off?
    We each take one of the coloured pieces, yeah?
    There's two pawns nobody's using, what do we do with them?
    Which square does the red piece begin on?
    We can't start in whatever room we fancy, can we?
    There's only four of us, do we still put Plum and Mustard out?
    Nobody is taking Reverend Green, so his piece stays in the box, no?
    Do the spare little people go on the board as well?
    I'm the purple one, where do I start?
    Where do we stand our pieces to begin with?
    Do we all start off in the middle?
    How do we choose who's who?
    I can't find my start square, where do we all begin?
    Why is the white one on the board when no one's being her?
    I've got the yellow fella, which square does he go on?
    Do all ten pieces start off in the same place?
    We've got two pieces going spare, do they sit on the board anyway?
    I've chosen Peacock, dear, whereabouts does she stand to begin with?
    Do the ones that aren't anybody still need to be set out?
    Each colour's got its own starting spot, hasn't it?
    I'm the purple guy, where do I start?
    There's only three of us, so do the other pieces stay in the box?
    Where do the little people go at the beginning?
    Nobody picked Peacock. Does she still go on the board?
    Which piece do I move?
    I put my guy in the middle to start, is that the right spot?
    There are colored spaces around the edge, is that where we begin?
    Does each of us get to be one of the characters?
    Bob's got all our men lined up on the same starting square. Don't we each have our own?
    I chose Miss Scarlett, so does that mean I just move the red one?
    How many people pieces should be out?
    Grandma's Colonel Mustard and can't find her starting place, where is it?
    Mayor Green's just standing there and he isn't anybody's. Should we have left him off?
    Do we need all six figures for a four person game?
    There's only three of us, do the spare little men still go on?
    Which square does my counter begin on?
    Nobody wants to be Reverend Green, shall I leave him in the box?
    Do we each get one of the coloured people?
    I've picked Mrs Peacock, so is she the one I push round the board?
    Can we all just start off in the middle?
    Bob's plonked his man in the kitchen to begin with, is that where he starts?
    There's names printed round the edge, is that where our gotis stand at first?
    How many of the figures go on the board?
    I want to be the red one and the yellow one, can I have two?
    We've two counters nobody's using, where do they stand?
    What are these six plastic fellas for?
    Dee says she's Miss Scarlett, what does being a character mean?
    Does the purple one go on even if it's Pop's, and the ones that are nobody's too?
    Do the colours that nobody picked go on as well?

weapons:
  title: Where the {weapons} start
  words: tokens pieces set up
  text:
    - board master-detective: I don't know where this box starts its {weapons}, so stand them anywhere.
      own_kinds: If this box has {weapon} pieces, I don't know where they start, so stand them anywhere.
      weapons_start middle: The {weapon} pieces start in the middle of the board.
      else: Put each {weapon} piece in a different {room}, at random.
    - Where one lies tells you nothing, and it moves when a suggestion names it.
  asks: |
    Where do the weapons go at the start?
    Where do we put the weapons?
    Where does the rope start?
    Do the weapons start in the middle?
    Does it matter which room each weapon starts in?
    Do the weapons go in particular rooms?
    Can two weapons start in the same room?
    Is it one weapon per room?
    Where do these little metal things go?
    Do we scatter the weapons around?
    Which room does the candlestick go in to begin with?
    Do the weapons go on the board?
    Do we hand the weapons out to the players?
    What do we do with the tiny weapons when we set up?
    Do the murder weapons begin in the rooms or the centre?
    There's more rooms than weapons, where do they go?
    Does it mean anything that the knife's in the kitchen?
    Is where the weapon starts a clue?
    Do I get a weapon?
    Where should the toy gun and things be placed?
    Do we pile the weapons in the centre?
    Are the weapons placed at random?
    What are the little weapons for?
    Where does the spanner go to begin with?
    Where do the little weapons live at the start?
    Is there a set room for the dagger?
    Do we spread the weapons out or keep them together?
    Who decides where the weapons go?
    Should each weapon be in its own room when we begin?
    Does every room need a weapon?
    Can I put the rope in any room I like to start?
    Where do we place the pipe and the rest of them?
    Do all the weapons begin together?
    Shall I put the weapons in the centre?
    Where do the knife and the gun and all that go?
    Does the revolver have its own starting place?
    Some rooms have no weapon, is that okay?
    Is there meant to be a wrench, and where do I put it?
    Is the weapon that's in the room the one that did it?
    Explain what the little metal weapons are for.
    Are the weapons just for decoration?
    The revolver started in the study, is that a clue?
    What are the weapon pieces for?
    What do we do with the tiny weapons?
    Do the weapon tokens actually matter?
    Which rooms do the weapons begin in?
    Does it mean anything that the knife piece is in the hall?
    I'm holding a bag of little metal weapons, where do they live?
    It's one weapon to a room to begin with, isn't it?
    The knife started in the kitchen, does that mean anything?
    Bob's put all the weapons in one room, is that how you set it up?
    There's more rooms than weapons, which ones get one?
    I've got all these tiny weapons, where do I put them?
    Does the lead piping start in any particular room?
    Does it matter which room the rope goes in at the beginning?
    Where do the weapons start in this one?
    We're setting up. The weapons all go in the middle, don't they?
    The wee gun and the rope and that, do they just go anywhere to start?
    Dad's scattering the weapons about the rooms, is that how it's done?
    I've got a handful of tiny weapons, where do they go?
    The rope started in the kitchen, is that a hint?
    Does the candlestick belong in a certain room?
    Cy piled all the murder tools in the ballroom before we began. Should they be spread out?
    What are these little metal things for?
    There's nine rooms and only six weapons, so which rooms get one?
    The gun's been lying in the study since setup, does that mean it was the gun in the study?
    We always used to leave the weapons in the center. Is that where they start?
    Does it matter where I put the wrench?
    I'm holding the toy knife, do I just stick it in any room to begin?
    Dad thinks you can tell something from where the weapon pieces are sitting. Can you?
    Who decides which room each weapon starts in?
    We forgot to put out the little pipe and rope and stuff, how should they be placed?
    I've got a handful of tiny weapons here, where do they go at the start?
    The rope's lying in the study, does that mean it was done there?
    What's the little gun actually for?
    Dad's putting one weapon in each room, is that how they start?
    Do the metal bits begin in the middle?
    The dagger hasn't shifted all game, is that a clue?
    I found the baby candlestick, where does it live before we start?
    Does it matter where the spanner's sitting?
    There's three weapons piled in the lounge, should I be reading anything into that?
    Are the toy weapons just for show?
    Nan thinks we get a weapon each to hold, or do they go on the board?
    We forgot to put the lead pipe out, where should it have begun?
    Can you tell anything from which room the revolver's in?
    I'm after finding the wee rope in the lid, where does it start off?
    Where am I meant to stick the tiny gun and the rope and stuff?

cards:
  title: The cards
  words: deck kinds box
  text:
    - "There are {card_count} cards: {suspect_count} {suspects}, {weapon_count} {weapons} and {room_count} {rooms}."
    - deal digital: I hide one of each kind, and deal the rest to your screens.
      else: One of each kind goes in the envelope, and the rest are shuffled together and dealt.
    - Look at your own, and keep them secret.
  asks: |
    How many cards are there?
    How many cards should be in the box?
    What kinds of card are there?
    What are the three types of cards?
    What are the cards for?
    How many cards are in the deck altogether?
    Should there be twenty-one cards?
    How many suspects, weapons and rooms are there?
    Do we sort the cards into piles?
    What do we do with the cards at the start?
    Do we shuffle all the cards together?
    Is there a card for every room?
    I count thirty cards, is that right?
    What's in the pack?
    How many of each kind of card are there?
    Is there only one of each card?
    Do we mix the people and weapons and rooms before dealing?
    What's the total number of cards?
    How do we prepare the cards?
    How many cards does the game have?
    How many cards should we have counted?
    What's the full count of the deck?
    What sorts of cards are these?
    What are the different piles?
    How many room cards are there?
    How many weapon cards should there be?
    How many suspect cards do we have?
    Have we got all the cards, how many should there be?
    Why are there three sorts of card?
    Do we shuffle the three piles separately?
    How big is the deck in this version?
    How many cards does this edition have?
    How many cards come with Master Detective?
    How many cards are in Cluedo?
    Do you shuffle them all together before dealing?
    How many cards are there altogether?
    The pack feels a bit thin, how many cards ought there to be?
    It's twenty-one cards in all, isn't it?
    I've got people and places and things here, what are the kinds of card?
    I'm checking nothing's missing. How many of each sort of card?
    I think we've lost one, how many cards should there be altogether?
    I've counted twenty, are we a card short?
    I'm counting the deck to see if we lost any, how many should there be?
    How many cards are in the game?
    I got twenty when I counted. Is one missing?
    What kinds of cards are there?
    Some of these have people and some have places, what are the different types?
    This set came from a yard sale, so what makes a full deck?
    Are there as many room cards as weapon cards?
    I sorted them into three stacks, how many should be in each?
    What's the breakdown of the deck?
    Ann found a card under the couch and now we have twenty-one. Is that all of them?
    I see all these picture cards, what are they?
    Is there just one of every card?
    My room pile is thicker than my people pile, is it meant to be?
    Bob says it's twenty-four cards altogether, not counting the special ones. Is he right?
    I've counted twenty, how many cards should there be?
    This box came from the charity shop, what makes a full pack?
    What sorts of cards are there?
    Some have faces and some have rooms, what are the different kinds?
    How many cards altogether?
    I've sorted them into three piles and one's fatter, how many should be in each?
    Cy dropped the pack under the sofa, what number am I counting up to?
    Is it twenty-one in the deck or twenty-four?
    I've got six people, six weapons and nine places, is that the lot?
    What's in the pack, exactly?
    Before I shuffle I want to check none's missing, what should I have here?
    Totally how many cards are there in this game?
    They're not like normal playing cards, so what's on them?
    There seem to be more rooms than people in this pack, is that right?
    Is there just the one of each card?
    Mum's asking me to count the cards, how many of each type?
    The dog's had a go at the box, so what should the deck be made up of?
    What are all these picture cards for?
    Bob says there's four kinds of card and I say three, who's right?
    I've taken the bonus ones out, how many proper cards does that leave in the box?

suspect-cards:
  title: The {suspects}
  words: characters names people
  text:
    - The {suspect_count} {suspects} in this box are {suspect_names}.
    - card orchid and not card white: Dr Orchid takes the place of Mrs White.
  asks: |
    Who are the suspects?
    How many suspects are there?
    Which characters are in this version?
    Is Mrs White in this one?
    Who's Dr Orchid?
    What happened to Mrs White?
    Who replaced Mrs White?
    List the characters.
    What are all the people called?
    Who can I choose from for characters?
    Is there a Miss Peach in this game?
    Who are the extra suspects in this box?
    Name the suspects for me.
    How many characters does this have?
    Where's Mrs White gone?
    Is Orchid instead of White?
    Is Green a reverend or a mayor in this one?
    What's Peacock's title in this version?
    Why is White a chef?
    Who are the new characters?
    Who are all the characters?
    Can you tell me the suspects' names?
    Which people could have done it?
    What suspects does this one have?
    Why is there no Mrs White?
    Where did Mrs White go in this edition?
    Who is this Orchid woman?
    Is Dr Orchid new?
    Which characters did they add?
    How many people are there to suspect?
    Are there six suspects or ten?
    Read me the list of suspects.
    Is Colonel Mustard in this version?
    Which characters can we be?
    Who are the other four suspects?
    Is Mrs Peacock still in this edition?
    Is Madame Rose one of the suspects?
    What are the characters' names in this box?
    Who's in the cast?
    Why isn't Mrs White in the box?
    Our set has no Mrs White, is she missing?
    Who's this Dr Orchid person?
    Who in the world is Orchid?
    Why don't we have a Mrs White?
    How come there's no White in this one?
    Why isn't there a Mrs White card?
    I've never heard of Dr Orchid, who's she?
    How many suspects are there altogether?
    I can only think of five, who are all the characters?
    There's six suspects, aren't there?
    Who on earth is Mrs Peacock?
    Who is Miss Scarlet supposed to be, is she new?
    Why is there no Mrs White in this one?
    I can't find Mrs White anywhere, has she been replaced?
    There's a pink one I don't recognise, who's she?
    What's become of the old cook, isn't she a suspect any more?
    The print's too small for me, which people could have done it?
    How many suspects have we got in total?
    Where's Mrs White gone? She was always in it.
    Who on earth is Doctor Orchid?
    I can't read this without my glasses, who are the suspects?
    Who are the extra people in this version?
    I always forget one, what are the six people called?
    Wasn't there a maid in this, what happened to her?
    Who are all the people it could be?
    I've got Mustard, Plum and Scarlett, who am I forgetting?
    Can you name the suspects?
    I can't read this tiny print, would you tell me who the characters are?
    What's the purple guy called?
    I want to guess the blue lady but I don't know her name. What is it?
    Is there a Dr. Orchid in this one?
    We're picking who to be, so what are the choices?
    There's a yellow man and a green man, who are they?
    How many bad guys are there to choose from?
    Cy can't read yet, can you say all the people for him?
    I only remember the colonel from when I was a girl. Who else is in it?
    Who's on the guest list?
    Somebody tore the top off my paper, which six people should be listed there?
    I can't find Mrs White anywhere, where's she gone?
    Who are all the people in it?
    There's a Dr Orchid in my hand, who on earth is she?
    I've got Plum, Mustard, Scarlett, Green and Peacock, who am I forgetting?
    Can you read me out the suspects?
    I was always the cook when I was small, is Mrs White not in this one?
    How many baddies are there to pick from?
    I can't read the names yet, who are the six people?
    Who did they get rid of to make room for Orchid?
    I've left my glasses in the car, would you list the characters for me?
    Is there a vicar in this one?
    Nan swears there's a Miss Peach, is she one of our suspects?
    What are the names of that shifty lot again?
    We're choosing who to be, so who's on offer?
    Wherever has Mrs White got to, I can't find her in the box?
    I can't find Mrs White, is she not in this one?

weapon-cards:
  title: The {weapons}
  words: names
  text: "The {weapon_count} {weapons} in this box are {weapon_names}."
  asks: |
    What are the weapons?
    How many weapons are there?
    Which weapons are in this version?
    List the weapons.
    Is there poison in this one?
    Is the horseshoe a weapon?
    What are the extra weapons in this box?
    Name all the weapons.
    What weapons can I choose from?
    Should we have six weapons?
    What murder weapons are there?
    Is there an axe in this game?
    Which weapons are there to pick from?
    What are all the weapons called?
    Can you tell me the weapons?
    Which weapons did they add?
    Are there any new weapons in this one?
    What weapons does this version have?
    Is the rope one of the weapons in this edition?
    Does the candlestick count as a weapon?
    What are the six weapons?
    What could the murder have been done with?
    Read me the list of weapons.
    Are there eight weapons?
    How many different weapons does it have?
    Remind me what the weapons are.
    I can't make out these little things, what are the weapons?
    There used to be a lead pipe, which weapons are in this one?
    I count five weapons, how many should we have?
    Poison isn't one of the weapons, is it?
    There's six weapons, isn't there?
    What are all the weapons again?
    Is there really a horseshoe? What weapons does this one have?
    What's this bent metal thing, which weapons are there?
    What are the weapons again?
    I need to pick a thing for my guess, what are my options?
    I can only think of five weapons. Can you list them?
    Is poison one of the ways he could've died?
    We've got the rope, the gun and the wrench here, what others should there be?
    I thought there was an axe in this game, is there?
    What could he have been killed with?
    My glasses are upstairs, so read me the murder weapons, would you?
    How many different weapons are there?
    Dee just guessed a baseball bat. That's not one of them, is it?
    A couple of the little tools are lost and we're making paper ones, what's the full set?
    Tell me all the hurting things?
    I've ruled out the candlestick and the dagger, what other weapons does the game have?
    Bob swears there's a horseshoe, so which weapons really come in this box?
    I've got to name a weapon and my mind's gone blank, what are they?
    Dad says there's poison in it, is there?
    I can think of the rope, the gun and the dagger, what are the other three?
    How many murder weapons are there?
    The print on this pad's tiny, can you call out the weapons?
    Is there an axe in this one?
    I'm checking the little metal things are all here, which ones should we have?
    What all weapons are there?
    Cy wants to say it was a cricket bat, what are the real choices?
    Our old set had a spanner, is that still one of them?
    Run through the nasty implements for me, would you, pet?
    I don't want to say the candlestick again, what other killing things are there?
    We've only got five weapons on the board, what's the full list?
    Can you just run through the weapons, I think one's gone up the hoover?
    Is the horseshoe a weapon or did that fall in from Monopoly?

room-cards:
  title: The {rooms}
  words: names places
  text: "The {room_count} {rooms} in this box are {room_names}."
  asks: |
    What are the rooms?
    How many rooms are there?
    Which rooms are in this version?
    List the rooms.
    Is there a garage in this one?
    Is the gazebo a room?
    Does the fountain count as a room?
    Name all the rooms.
    What rooms does this house have?
    Are there nine rooms?
    How many rooms are on the board?
    Is there a ballroom on this board?
    What places are there?
    Is the conservatory a room?
    Does the hall count as a room?
    Is the courtyard a proper room?
    Can you tell me all the rooms?
    What are the nine rooms?
    Which rooms does this board have?
    What are the new rooms in this one?
    Read me the list of rooms.
    How many different rooms does the house have?
    Is there a library in this version?
    What are the names of the rooms?
    Where could the murder have happened?
    Is the studio counted as one of the rooms?
    Remind me what the rooms are.
    The board's upside down from here, what are the rooms called?
    It's nine rooms, isn't it?
    I've lost track of the places, can you list the rooms?
    I've only counted eight rooms, how many are there meant to be?
    What rooms are there?
    Is there a bathroom in this house, what rooms have we got?
    What rooms are in the house?
    The board's upside down from where I sit, can you tell me all the rooms?
    Is there a bathroom?
    I count eight places on my list, what are all of them supposed to be?
    I've been to the kitchen, the hall and the lounge. What other rooms are there?
    Cy wants to guess the bedroom, does this house have one?
    How many rooms have we got?
    The names have worn off our board, what are the nine called?
    I remember a library and a ballroom, but what were the rest?
    Could you read off the locations?
    We're drawing our own checklists and we're up to the places. What do we write?
    Dad said garage and I don't think that's even in here, is it?
    There's a room full of plants, is that one of the rooms on the list, and what are the others?
    I can't see the far side of the board from here, what rooms are there?
    How many rooms has this house got?
    Is there a bedroom?
    I've been in the hall, the study and the library, what other rooms are there in the house?
    Can you name all the places it could've happened?
    Tea's got on my sheet and the bottom's all smudged, what are the nine rooms?
    Dee keeps saying the garage, is that even one of the rooms?
    Which rooms are on the cards?
    I make it eight rooms, can you list them so I see what I've missed?
    It's a massive posh house, hasn't it got a toilet or a bathroom?
    Kindly tell the names of the rooms once more?
    I've forgotten what the one with all the plants is called, can you go through the rooms?
    Mum thinks there used to be a music room, which ones do we have?
    We're drawing up our own list, what goes under locations?
    Does the fountain count as a room I can make a suggestion in?

other-names:
  title: Other names for a card
  words: alias dagger knife spanner wrench title
  text:
    - card white: A character is the same whatever the title, as with Mrs White and Chef White, and you may leave it off.
      else: A character is the same whatever the title, and you may leave it off.
    - other_names: "These are the same card too: {other_names}."
  asks: |
    Is the dagger the same as the knife?
    Is a spanner the same thing as a wrench?
    Can I say gun instead of revolver?
    Is the pistol the revolver?
    Is lead piping the same as the lead pipe?
    Is the pool room the billiard room?
    Do I have to say Colonel, or is Mustard enough?
    Can I call it a knife when the card says dagger?
    Is Reverend Green the same as Mr Green?
    Is Chef White the same person as Mrs White?
    Does it matter if I call it the wrench?
    Do I need to use their titles?
    My card says spanner, does that count as the wrench?
    Are the knife and the dagger two different cards?
    What's another name for the wrench?
    Will you understand if I use the old names?
    Is the gun the same as the revolver?
    Are the wrench and the spanner one thing?
    Is Mayor Green just Mr Green?
    Is Solicitor Peacock the same as Mrs Peacock?
    Is the billiards room the same as the pool room?
    It says dagger on mine, is that the knife?
    Can I just say pipe?
    Is it okay to say pistol?
    Does Scarlett with two t's mean the same person?
    Do I have to say the full name?
    Is lead piping just the pipe?
    Can I say Mrs White for the chef?
    Does wrench mean spanner?
    Bob said gun but my card says revolver, is that the same?
    He called it the pool room, is that the billiard room?
    When she says dagger she means the knife, right?
    My card says lead piping, does that count as the lead pipe?
    We always said Reverend Green, is Mr Green the same person?
    Is Solicitor Peacock just Mrs Peacock renamed?
    They've changed her title, is Chef White still Mrs White?
    I haven't got a wrench on my sheet, only a spanner. Same thing?
    Is Mayor Green the same character as Reverend Green?
    My card says spanner, is that the same as the wrench?
    Is the dagger the knife?
    In my day he was Mister Green, is Mayor Green the same fellow?
    Is the pistol and the revolver the same thing?
    She said pool room, does she mean the billiard room?
    Is Chef White just Mrs White with a new job?
    Grandpa keeps saying spanner, does he mean the wrench?
    I wrote down pistol and the card says revolver, is that two different things?
    Bob said knife but my card says dagger, is that the same thing?
    Is the gun the revolver?
    Grandma keeps saying Mrs. White and mine says Chef White. Same person?
    What's a spanner?
    Do I have to say Solicitor, or can I just say Peacock?
    Ann asked for the pool room and I've got billiard room, does that count?
    I always knew him as Mr. Green, is this mayor the same fellow?
    Are lead pipe and lead piping two different cards?
    I can't find pistol anywhere on my pad, is it under another name?
    Is it okay to call him plain old Mustard?
    I said Mrs. Peacock by habit, does that still mean the same card?
    There's no knife in this box, what do they call it now?
    Dee's friend from England calls him Reverend Green. Who's that in ours?
    Will you know what I mean if I say gun instead of the fancy word?
    Is a wrench just a spanner?
    I've always called it the lead piping, does that still count?
    Ann asked for the gun and I've got the revolver, are they one and the same?
    Do I have to say Professor or will Plum do?
    I can't say billiard, can I call it the pool room?
    Are Mr Green and Reverend Green the same fella?
    Nan keeps saying Miss Peacock instead of Mrs, does it matter?
    There's no pistol on my pad, what's it down as?
    Can we drop all the Colonel and Doctor business?
    Dad called him Captain Mustard, is that still the same man?
    I said billiards room with an s, will that do?
    What else do people call the dagger?
    Cy says Mayor Green because of his mate's set, is that a different person?
    What the heck is a spanner?
    What's a spanner when it's at home?
    I can't find Mrs White anywhere, there's only some chef.

envelope:
  title: The envelope
  words: case file solution answer look
  text:
    - deal digital: There is no paper envelope in this game. I hold the answer, {three}, and check each accusation against it.
      else: The envelope holds the answer, {three}, put in unseen. Only a player who has accused may look inside, alone and in secret.
  asks: |
    What's the envelope for?
    What goes in the envelope?
    How many cards go in the envelope?
    What do we put in the little envelope?
    What's this case file thing?
    Is it one of each in the envelope?
    Who puts the cards in the envelope?
    Can we look at the cards that go in the envelope?
    Is anyone allowed to peek in the envelope?
    When can I look in the envelope?
    Do we need the envelope?
    How is the murderer chosen?
    How do we pick the three secret cards?
    What kind of cards are in the confidential folder?
    Can there be two weapons in the envelope?
    How many cards are hidden as the answer?
    Does anybody know what's in the envelope at the start?
    What's the yellow packet for?
    Is there always a room in the envelope?
    When does the envelope get opened?
    Am I allowed a look in the envelope before I accuse?
    How many cards make up the solution?
    Which cards go in the murder envelope?
    What sort of thing goes in the secret envelope?
    What's the envelope got in it, how many cards?
    What is this little envelope?
    Why is there an envelope?
    Which three cards go in the case file?
    Do we put a suspect, a weapon and a room in the envelope?
    Does anyone see the cards before they go in the envelope?
    Can I check the envelope during the game?
    Who's allowed to open the envelope?
    Could there be two suspects in the envelope?
    How many go in the middle packet?
    Do we choose the envelope cards at random?
    Is it three cards in the wallet?
    What's meant to be inside the case file?
    Can I sneak a look in the envelope?
    What's the point of the envelope?
    What do we keep inside the cover?
    Do we have a real envelope in this game?
    When can I look in the secret packet?
    When do I get to open the envelope?
    I've been put in charge of the envelope, what goes inside?
    Mum's holding the case file. Which cards does she put in?
    We've shuffled each pile, now how do we choose the answer?
    Nobody's meant to see the three that go in the envelope, are they?
    It's a person, a weapon and a place in the envelope, yeah?
    There's a little paper sleeve here, what's it for?
    Do I pick the solution cards with my eyes shut?
    How do we decide which cards are the murder?
    Bob's filling the envelope, is he allowed to look at them?
    Grandpa's got the little envelope. What's he supposed to put in it?
    Is it one of each that goes in the wee packet?
    So there's three cards in the envelope, right?
    I've made three piles, how do we pick the murder cards?
    I'm doing the envelope. I'm not meant to look at them going in, am I?
    What's in that yellow packet in the middle?
    I'm setting up, how many cards do I hide away?
    Do I just take the top one off each pile for the envelope?
    The answer's whatever is in that packet, right?
    Who did it is decided at the start, is it, by the cards we hid?
    What's in the little folder?
    I'm holding the secret packet, what am I supposed to put in it?
    Can I peek in the case file?
    I'm the one stuffing the envelope, so do I get to see the cards?
    How many cards go in the secret pouch?
    Cy keeps grabbing at the yellow sleeve. Is anybody allowed to open that yet?
    We put three cards away without looking, what are they for?
    Does it have to be one person, one weapon and one place in there?
    Dad's just picking any three off the top for the folder, is that right?
    What's that thing marked confidential?
    I'm just so curious, can I have one teeny look at the hidden cards?
    Grandma wants to know where the solution is kept, where is it?
    Does anybody know what's inside the envelope?
    We're setting up the murder, how do we pick the answer cards?
    There's this little black wallet, what's it for?
    What's in the secret packet?
    I'm dying to know, can I have a tiny peep in the envelope?
    I'm the one putting the three cards in, am I allowed to see them?
    How many cards go in the murder wallet?
    Dad's not playing, he's only hovering, can he look in the sleeve?
    Does anybody know what's in there?
    Cy's tucked two people and a room in the pouch, what should be in it?
    We've got the case file out, what do we put inside?
    Who's allowed to open that thing?
    Ann says the answer's in that little cover, is it really?
    Do we pick the hidden three without looking?
    Nan's holding the wallet up to the lamp, is she allowed see inside?
    I don't get why we hid three cards, what are they?
    Okay, I've got everything dumped out of the box. What goes in this little yellow envelope?
    It's all out on the table. What's the little envelope for?

hands:
  title: Dealing the hands
  words: deal how many cards each uneven
  settles: spare-cards
  text:
    - deal digital: I hide one card of each kind, and deal the rest.
      else: One card of each kind goes in the envelope, and the rest are shuffled together and dealt.
    - seated: Here that is {hand_size} each.
    - two_seats and not two_players none: With two players, {face_down} cards are first set aside face down.
      leftovers face-up: Hands are equal, and any cards left over lie face up for all to cross off.
      leftovers face-down: Hands are equal, and any cards left over lie face down, unseen.
      else: Every card is dealt, even if the hands come out uneven.
  asks: |
    How many cards should I have?
    How many cards does each person get?
    Why has Bob got more cards than me?
    Is it okay that Cy has more cards than me?
    I've only got four and she's got five, is that right?
    Does everyone get the same number of cards?
    Do we deal out all the cards?
    How do we deal?
    Do the hands have to be equal?
    How many do I deal to each player?
    Is it fair that some people have an extra card?
    How many cards each with four players?
    Should we all have the same amount?
    Did we misdeal if the hands are uneven?
    How many cards do you start with?
    She's got more than me, is that a mistake?
    Are all the rest of the cards dealt?
    Do we hand out every card?
    Is it normal for the hands to be different sizes?
    I've got one fewer than everybody else, is that okay?
    Do we deal until they're all gone?
    How are the cards shared out at the start?
    How many should be in my hand?
    Must everybody have an equal number of cards?
    Do we distribute all the cards?
    Some of us have five and some have four, is that right?
    Do we give everyone the same amount?
    Does the whole deck get dealt?
    How many cards do we each get?
    How many cards each?
    How many do I deal?
    How many cards does everyone get with four players?
    How do we deal the cards?
    How does the dealing work?
    Do we deal all the cards?
    Does everyone need the same number of cards?
    Is it okay that Bob has more cards than me?
    Why have I only got four cards when she has five?
    Can some people have an extra card?
    Am I meant to have six cards?
    How to distribute the cards?
    How many cards for each person, please?
    It's not fair, how come he got more cards?
    Er, do I just keep dealing till they run out?
    The three are in the envelope, so how many do I deal to each of us?
    I'm dealing. How many cards does everybody get?
    Do the weapon cards get shuffled in with the others?
    All the rest get dealt out, don't they?
    We've hidden the answer, what do I do with the rest of the pack?
    There's five of us, so that's how many cards each?
    Do I deal the rooms as well or only the people and weapons?
    I've three separate piles still, do I shuffle them into one to deal?
    The envelope's done. How many cards do I give everyone?
    Do I mix the three piles together before dealing?
    Do the room cards get dealt out along with the rest?
    Do I keep dealing till they're all gone?
    There's three of us, is it six cards each?
    I've got the three hidden ones put away, how do I pass out the rest?
    How many cards does everybody get?
    Bob has five and I only have four, did we mess up?
    Do I mix the people and weapons and rooms together before dealing?
    There's four of us, so how many apiece?
    I got all rooms and no people. Shouldn't everybody get some of each?
    How do you deal?
    I still have three separate piles here, do I hand them out pile by pile?
    Ann got more cards than me and that's not fair! Is that allowed?
    Are we all supposed to have the same number?
    Mom made me the dealer and I've never done it, what are the steps?
    Dad gave us three each and stopped. How many were we meant to get?
    What's the right way to shuffle and hand these out?
    With five people playing, some of us have four and some have three, is that normal?
    I don't have a single weapon in my hand, was the deal wrong?
    Is six cards each right for three people?
    Grandma's shuffling the whole deck in one heap now that the folder's filled. Is that how it's dealt?
    How big should my hand be?
    I'm one card short compared to Dee, should we deal over?
    When do the cards get passed around, before or after the secret three come out?
    I've put the three in the wallet, what do I do with the rest?
    How do we dish the cards out?
    There's three of us, so how many do we get each?
    I've still got them in separate piles, do I mix them together before dealing?
    Do you shuffle the people in with the rooms?
    I've got nothing but rooms, has Dad dealt it wrong?
    How many cards am I meant to have?
    Mum's giving everyone one person, one weapon and one room, is that how you deal?
    We are six members playing, how to distribute the cards?
    It's my deal and I've never done it, what are the steps?
    Does the whole pack get handed round?
    I've been given no weapons at all, shouldn't everyone get some of each?
    Do the secret three come out before or after we deal?
    Nan's shuffled and she's waiting, how does she share them round?
    I thought it was seven each like rummy, how many do I give out?
    What's the right way to divvy these up?
    I've only three cards and there's five of us, does that sound right?
    Bob wants to keep half back as a pile to pick from, or do we deal them out?
    Can you take me through the deal?
    I've been made dealer for the four of us, how many apiece?
    It's not coming out even, do I keep dealing these last two?
    This is a big stack, how many should each of us end up with?
    That's a lot of cards, how many does each of us end up holding?

spare-cards:
  title: Cards left over
  words: spare leftover extra face up down
  settles: hands
  text:
    - two_seats and not two_players none: With two players, {face_down} cards are set aside face down, and the rest are dealt.
      leftovers face-up: Everyone gets the same number of cards. Any left over lie face up, and everyone crosses them off.
      leftovers face-down: Everyone gets the same number of cards. Any left over lie face down, and nobody looks at them.
      else: No cards are left over, face up or face down. Deal them all, even if some players get one more.
  asks: |
    What do we do with the cards left over after dealing?
    There's two left over, where do they go?
    Do the spare cards go face up or face down?
    The cards don't divide evenly, what do we do?
    Are we allowed to look at the leftover cards?
    What is to be done with the remaining cards?
    Are the spares meant to be hidden?
    Do we deal all of them even if it's uneven?
    Who gets the odd cards?
    Why are those cards lying face up?
    Can everyone see the extra ones from the deal?
    Can I peek at the spare card?
    What happens to the cards that weren't dealt?
    It doesn't come out even, what about the rest?
    We've got three cards extra after the deal, what now?
    Do the leftovers go in the middle?
    Can I cross off the cards that are face up on the table?
    Do the extra cards get turned over?
    What are these cards on the table that nobody was dealt?
    Does anyone get to see the face-down leftovers?
    Do I put the last couple of cards back in the box?
    Is the leftover card shown to everyone?
    What about the ones left after dealing?
    We have a couple of cards spare, who gets them?
    Do we turn the spare ones over?
    Are the leftovers for everyone to see?
    Can we look at the extra two?
    Where do the undealt cards go?
    Do the odd cards stay hidden?
    Should the spare cards be face down?
    Do we deal the leftovers or put them aside?
    Eighteen doesn't go into four, what happens to the other two?
    Is anybody allowed to see the spare card?
    What's the rule for the extra cards after the deal?
    Do the leftover cards go in the envelope?
    What do the face-up cards mean?
    Do the balance cards stay open or closed?
    Does someone get the extras, or do they stay on the table?
    Can I turn the spare card over?
    May I flip the leftover one?
    Do I cross off the spare that's face down?
    Does anyone ever get to look at the hidden spare?
    When do we turn over the leftover cards?
    The way we play, do the spares stay hidden?
    Could the face-down spare be the answer?
    What's that face-down card left from the deal?
    With our rule, where do the extra cards from dealing go?
    What do we do with the leftover cards?
    What happens to the spare cards after the deal?
    There are two left over, where do they go?
    Do the leftovers go face up?
    What if the cards don't divide evenly?
    I've gone round and there's two cards over, where do they go?
    The extra cards get turned over for everyone, right?
    Dee's got four and I've got five, did we deal it wrong?
    It doesn't divide between us, what happens to the odd cards?
    The spare ones just go back in the box, don't they?
    I've only been given three and he's got four, is that fair?
    There's a couple left in my hand after dealing, who gets them?
    Those two lying face up, what are they about?
    Hey, Bob has five cards and I've only got four, is that right?
    I've dealt and there's two spare, what do I do with them?
    The cards don't come out even, does that matter?
    The leftover ones go face up, don't they?
    It's not fair, why does she get more cards than me?
    Are we all allowed to look at the spare cards?
    Ah here, she's after getting one more card than me, is that allowed?
    I've three cards that won't go round, do they go in the middle?
    Some of us have less cards than the others, that's normal, is it?
    I dealt everybody four and there's two left, what do I do with them?
    Where do the extras go?
    It didn't come out even, do the leftovers go face up?
    Is there a draw pile of the cards nobody got?
    We've got three still sitting here after dealing. Do they go back in the box?
    At camp we put the odd cards in the middle for everyone to see, do we do that here?
    Who gets the last couple of cards?
    I don't have enough to go all the way around again, should I stop or keep dealing?
    Should there be any cards left after the deal?
    Dad set two aside face down so it'd be even. Is he supposed to?
    There's a remainder with five of us, what happens to it?
    Can we all look at the ones that didn't get dealt?
    Ann wants to stick the extra two under the board, is that the rule?
    Do I really hand out every last one?
    I've got a couple of stragglers in the deck, do I just give them to the next people?
    What about the leftover cards?
    Eighteen doesn't divide by four, so where do the odd ones end up?
    Grandma says spare cards get turned over on the table. Do they in this one?
    I just noticed two cards nobody was dealt lying by the box, shouldn't somebody have those?
    Do we toss out the extra cards to keep it fair?
    I've dealt them and there's two over, what do I do with those?
    It doesn't go evenly, so where do the odd ones go?
    What happens to the leftovers?
    Ann's got five and I've only got four, is that fair?
    Do the spare ones go face up or face down?
    There's five of us and three cards going begging, who gets them?
    The rope and the hall were left after the deal, can we all look at them?
    Does everybody have to have the same amount?
    Two cards are remaining extra after distributing, where to keep them?
    Dad's pocketed the last two because he dealt, is he allowed?
    Why are those cards lying on the table the right way up?
    I've run out halfway round the last lap, do some people just get one more?
    Shall I stick the odd cards back in the box?
    Professor Plum's face up from the deal, do we all tick him off?
    Bob has more cards than me, shouldn't he put one down?
    We've a couple spare, do they go in the wallet with the others?
    What if the cards don't split equally?
    I came in after the deal and there's a kitchen card showing by the board, what's that doing there?
    Can the littlest have the extra cards?
    Nan wants to hide the odd ones under the board, or should everyone see them?
    Five of us are playing and three cards are coming extra, what to do with them?

own-hand:
  title: Your own cards
  words: hand secret innocent
  text:
    - Look at your own cards, and keep them secret.
    - A card that you hold or are shown is not part of the answer, so cross it off.
  asks: |
    Can I look at my cards?
    Do I keep my cards secret?
    What do the cards in my hand mean?
    If I have the rope card, does that mean it wasn't the rope?
    Can a card I'm holding be the answer?
    Do I show people my hand?
    What do I do with the cards I was dealt?
    I've got Plum's card, does that mean he did it?
    Should I hide my cards?
    Am I supposed to let anyone see my hand?
    I was dealt my own character, what does that mean?
    Are the cards in my hand innocent?
    Can the others look at my cards?
    Do I lay my cards face up in front of me?
    Does holding a card mean it's not in the envelope?
    What are my cards for?
    Could one of my own cards be in the envelope?
    I've got the kitchen card, so could it still be the kitchen?
    If Mustard's in my hand, can he be the murderer?
    Does having the knife card mean I'm the killer?
    If I hold a card, is it ruled out?
    Could the murder weapon be one that I'm holding?
    My own character's in my hand, so am I innocent?
    Are my cards private?
    Is it okay if people see my cards?
    Do we play with our cards face up?
    So the ones I've got can't be the answer?
    Are we allowed to look at our own cards yet?
    Can a card be in my hand and in the envelope too?
    What does it tell me if I've got the study?
    Should I keep these to myself?
    I've been dealt these, am I allowed to look at them yet?
    Gran's got her cards face up on the table, shouldn't she hide them?
    We keep our own cards to ourselves, don't we?
    I've got Colonel Mustard in my hand, does that mean he did it?
    If it's in my hand it can't be the answer, right?
    Do I put my cards down where people can see or keep them hidden?
    I've got my hand, can Mum have a look at it?
    I've got my cards, am I allowed to let Grandpa see them?
    Do we keep our cards hidden?
    I've been dealt my own character's card, does that matter?
    Do I lay my cards out on the table or hold them close?
    The little one keeps waving her cards about, they're meant to be secret, aren't they?
    I've got the kitchen in my hand, so the murder wasn't there, right?
    I've got the rope in my hand, so does that mean it was the rope?
    Can I look at my cards yet?
    I got dealt Professor Plum. Does that make him innocent?
    What do the cards I'm holding tell me?
    I have the kitchen card, so it can't be the kitchen, right?
    Am I supposed to hide these?
    Cy has his cards lying face up in front of him, shouldn't he keep them to himself?
    I just picked up my four cards, now what do I do with them?
    Are my cards the things that did it or the things that didn't?
    I'm Miss Scarlett and I got the Miss Scarlett card, what does that tell me?
    Mom's leaning over to see what I was dealt. Is she allowed?
    Could something in my own hand be the answer?
    I have a person, a weapon and a room here, is that the murder?
    They're still face down in front of me because I wasn't sure, do we get to see our own?
    I've been dealt the rope, does that mean it wasn't the rope?
    I've got Colonel Mustard in my hand, so could he still have done it?
    Cy keeps leaning over, am I meant to hide these?
    What do the cards I've been given tell me?
    I've picked up my four, now what do I do with them?
    Nan's laid hers all out face up, shouldn't she keep them to herself?
    Are my cards a secret?
    I'm holding the library, so that's the murder not in the library, is it?
    I got the gun card, is it good or bad to have it?
    Could one of mine be in the wallet as well?
    I really want to show Mum what I got, can I?
    These have been face down in front of me since the deal, am I allowed turn them over for a look?
    Do I hold them close to my chest like in whist?

sheets:
  title: The sheets
  words: notes notepad notebook paper pencil cross off tick write
  settles: own-hand
  text:
    - Each player has a sheet that lists every card, and keeps it secret.
    - Cross off your own cards, any that lie face up, and each one that you are shown.
    - What is left at the end is the answer.
  asks: |
    What are these sheets of paper for?
    What do I write on my sheet?
    What's the notepad for?
    How do I use the detective notes?
    What do I cross off?
    Do I tick off my own cards?
    What's this list with all the boxes?
    How do I fill in the checklist?
    What am I supposed to mark down?
    Does everyone get a sheet?
    Do we need pencils?
    What's the pad for?
    Should I mark the cards I've got at the start?
    How do I keep track of what I've seen?
    What goes in the little grid?
    Do I keep my sheet hidden?
    What do I put on this bit of paper?
    When do I cross something out?
    How do I take notes?
    What's the score card thing for?
    Should I write down the cards people show me?
    Do I cross off the face-up cards as well?
    What should I tick first?
    How do I work out the answer from my notes?
    What's the notebook for?
    Do we each get our own paper?
    How do I know which ones to rule out?
    What's the pencil for?
    How am I meant to remember all the cards?
    What do I do with my detective sheet?
    How do I work out who did it?
    Which things do I check off on my paper?
    What do I do with this piece of paper?
    What am I ticking on here?
    Do I mark off what's in my hand?
    Do I put a cross next to the ones I was dealt?
    What's this checklist for?
    What should go on my notepad?
    How do you use the clue sheet?
    What do I note down during the game?
    Is my sheet secret?
    Why have I got a list of all the cards?
    Do I tick the ones I have or the ones I don't?
    Do I strike out the cards lying on the table too?
    Should I be writing anything?
    What are we supposed to record on these?
    How do the note sheets work?
    What's the detective pad for?
    Am I meant to mark my own cards on the list?
    What does it mean when there's only one left on my sheet?
    Do I cross out a card once I've seen it?
    Somebody's given me a pad with a grid on it, what do I do with that?
    I've got this list and a pencil. What am I meant to be ticking?
    Whatever I get shown I cross out, yeah?
    I've seen the rope now, so I put a line through it, do I?
    There's loads of columns on this paper, how do I use it?
    I've just been dealt my cards, do I mark them on the sheet?
    The ones I haven't ticked off are the answer, right?
    Bob keeps scribbling things, what should I be writing down?
    I hide my notes from the others, don't I?
    I've been handed this paper and a pencil, what am I to do with it?
    Do I cross off my own cards?
    She's just shown me one, do I tick it off?
    How do you fill in the checklist thing?
    Should I mark off the ones that are face up as well?
    If I've seen a card that means it's not the answer, so I scribble it out, right?
    What do I write down when somebody shows me something?
    What's this scorecard thing with all the names down the side?
    Do I put a cross for the ones I've got?
    He showed me the hall, where do I note that?
    What's this little pad for?
    I've got a paper with lots of boxes, what do I write on it?
    Do I check off the ones it is or the ones it isn't?
    Bob keeps looking at my checklist. Is that supposed to be private?
    Everybody's scribbling and I haven't written a thing, what should I be marking?
    I've got every weapon crossed out but the wrench, what does that mean?
    Should I mark my own cards on the paper?
    My memory isn't what it was, how do I keep track of all this?
    Does everybody get their own notepad?
    Mom handed me this list and a pencil, is it for keeping score or what?
    I put X's on a bunch of stuff, so what are the blank ones at the end?
    Do I have to cover up my paper?
    Dee wants to read my notes since hers are a mess, aren't they secret?
    I've been handed a bit of paper with a grid on, what's it for?
    How do I fill in my pad?
    Bob's trying to read my ticks, is my list private?
    I've only one weapon not scribbled out, does that mean it's the one?
    What am I supposed to be writing down?
    We're ten minutes in and my paper's still blank, what should be on it?
    Am I marking the ones it is or the ones it isn't?
    I've got a pencil and a list of names, which do I put a line through?
    Dee wants to compare notes, are we meant to see each other's?
    What's the little checklist in aid of?
    I've ticked off my own, what else goes on the notepad?
    I can never keep it all in my head at my age, how do I keep track?
    Does everyone get their own detective sheet?
    I've nearly filled up this chit, how do I read the answer off it?
    I've not been ticking anything off, you know. Should I have been?
    Was I meant to be writing things down?

length:
  title: How long it takes
  words: time minutes hour
  text: A game takes about 45 minutes to an hour. For a shorter one, say "we have half an hour".
  asks: |
    How long does a game take?
    How long does this last?
    Is it a long game?
    Will we be done in an hour?
    How much time do we need to play?
    Can we finish before bedtime?
    How long is a game, roughly?
    Is this going to take all night?
    What's the playing time?
    Have we got time for a game before dinner?
    Is it a quick game?
    How many minutes does it usually go on for?
    About how long will this take?
    Can we fit a game into half an hour?
    How long does it normally take to solve?
    How long does it take to play?
    How long will we be here?
    Does a game take hours?
    Is an hour enough?
    What time will we finish, roughly?
    How long does one game go for?
    Will it be over by nine?
    Can we get through it in twenty minutes?
    How much time will one game take?
    Do games usually last long?
    What's the average length of a game?
    Have we time for this before tea?
    Will this take long?
    Bedtime's at eight, how long does a game go on for?
    I've a bus to catch. Is this a quick game?
    Dinner's in half an hour, will we get a game finished?
    It's not one of those that lasts all night, is it?
    We haven't got long, how much time does a game usually take?
    Tea's at six, how long does this take?
    Is this gonna take forever?
    A game's about an hour, is it?
    The kids have school tomorrow. Is it a long game?
    Roughly how many minutes are we signing up for here?
    How long does this take?
    Supper's in half an hour, can we finish by then?
    I have homework, so is this a long game?
    Is this going to go all night like Monopoly?
    Cy's bedtime is at eight and it's seven now. Is that enough time?
    About how many minutes is one game?
    The hockey game's on soon, how much time should we allow?
    We've been at it forty minutes, is that normal?
    Is it a quick one?
    I've got a pie in the oven for an hour, will we be done about the same time?
    My ride comes at nine, how long does a game usually run?
    What's the average playing time?
    Grandma wants to know how long she'll be sitting here, what do I tell her?
    We have two hours to kill, could we fit in two games?
    Tea's at six, will we get a game in?
    How long does this go on for?
    I've to be in bed by eight, is it a long game?
    Is this one of those that takes all night like Monopoly?
    The footy's on in half an hour, is that enough time?
    Nan's taxi is coming at nine, how long should we allow?
    Roughly how much time does one game take?
    We've been at it fifty minutes, is that about normal?
    I've got homework, is this going to take ages?
    Would we be done inside the hour?
    There's a roast in the oven, how long's a game as a rule?
    We've the whole arvo free, how much of it will one round use up?
    I said I'd ring my sister after, when should I tell her we'll likely be done?
    It's a school night, about how long does one of these run?

players:
  title: How many can play
  words: number teams minimum maximum
  text:
    - This box takes {least} to {most} players.
    - two_players rooms or beside: They can be teams, and with only two, {face_down} cards lie face down.
      min_players 2: It has no special rules for two.
      else: It has no game for two.
  asks: |
    How many people can play?
    What's the most players you can have?
    What's the minimum number of players?
    Can seven of us play?
    Can eight people play this?
    Is three enough to play?
    How many do you need for a game?
    There's ten of us, is that too many?
    Is five players okay?
    What's the maximum for this box?
    Do we need six people?
    How many of us can play?
    Is this okay for five?
    What's the fewest people you can play with?
    Up to how many players?
    Can all nine of us join in?
    Is there a maximum number of people?
    Are four players enough?
    How many players does this version take?
    We are six members, can all play?
    Is twelve too many for this?
    Can three play?
    What's the player limit?
    How many can play this version?
    How many can play Master Detective at once?
    How many people can play Cluedo?
    How many players does Clue take?
    How many can join in with this box?
    We're a man short, is three the minimum?
    How few can you get away with?
    What's the cap on players?
    Is there room for a seventh?
    The whole family's turned up, how many does it take?
    What's the head count for this game?
    Does it go up to six players?
    Do you need at least three?
    How many can play?
    How many players can there be?
    How many people do you need?
    What's the most people that can play?
    Can seven people play?
    Is four enough for a game?
    How many players is this game for?
    There's seven of us now Auntie's here, can we all play?
    We're five with the kids, is that okay for this game?
    Only two of us fancy it, is that enough to play?
    It's six players at most, isn't it?
    We've got eight people, is that too many for a game?
    The neighbours might join in, what's the limit on players?
    The cousins are coming over, how many people can play?
    Can just me and Grandma play?
    There's nine of us tonight, is that too many?
    We're seven with Grandad, will that work?
    Is three enough for a game?
    The whole family's here, that's ten, can everyone join?
    Is it any good with only three people?
    There's seven of us, is that too many?
    Dee just came over, so that'd make six. Is there room for her in the next game?
    What's the fewest you need?
    We've only got three tonight, is that enough?
    The cousins are coming and we'll be eight, how many does the box allow?
    Does it work with five?
    Dad doesn't want to play, do we have enough people without him if we're four?
    Is there a max on players?
    I always thought you needed at least three, is that still so?
    We're trying to decide who to invite, how many is this game for?
    Nobody wants to play with me. Does it take more than one person?
    I see six pieces, so do we need a full six people?
    There's seven of us, can we all play?
    How many can play this?
    The cousins are coming round later, what's the most it takes?
    What's the fewest you can get away with?
    We are five people, is that okay for this game?
    Is there room for a sixth?
    With Mum, Dad, Nan and us four, are we too many?
    Bob's cried off so we're down to three, is that enough?
    Do you need a full six?
    I'm working out who to invite, how many is it for?
    What's the limit on numbers?
    We'll be ten at Christmas, does it stretch to that many?
    It's only the four of us tonight, will that do?
    There's eight of us once the cousins get here, can everybody join in?

two-players:
  title: Two players
  words: face down hidden corner
  text:
    - two_players rooms and face_down_rooms corners: With two players or teams, {face_down} cards lie face down in {face_down} {rooms}, the corners for a quick game.
      two_players rooms: With two players or teams, {face_down} cards lie face down in {face_down} {rooms}.
      two_players beside: This edition takes {least} to {most} players. With two players or teams, {face_down} cards lie face down beside the board, and when nobody can answer, the asker looks at one.
      min_players 2: This box takes {least} to {most} players, and has no special rules for two.
      else: This box takes {least} to {most} players, and has no game for two.
    - two_players rooms: On entering one, look at its card in secret, leave it there, and then suggest.
      two_players beside and extra_deck bonus: It goes back in its place, and Bonus cards are not used.
      two_players beside: It goes back in its place.
  asks: |
    How does it work with two players?
    What changes with only two of us?
    What are the face-down cards in the rooms for?
    Where do the four cards go in a two-player game?
    How many cards go face down with two players?
    There's a card in this room, can I look at it?
    Do I look at the room's card before or after I suggest?
    Do I keep the face-down card after I look?
    Do I put the hidden card back in the same place?
    What are the four cards beside the board for?
    Can two people play?
    It's just us two, when do I get to peek at the cards by the board?
    Which rooms get the hidden cards?
    How do we make the two-player game quicker?
    Do we put cards in the corner rooms?
    Is there a two-player version?
    It's only me and Dad, how does that work?
    What's the set-up for two?
    With two of us, what are the cards in the corners?
    When do we see the four hidden cards?
    In a two-player game, do I look at the card when I go in the room?
    Does the card stay in the room after I've seen it?
    If he can't answer and it's only us two, do I get to see a face-down card?
    Do we deal all the cards when there's only two playing?
    How many cards are put aside for two players?
    Do I show him the face-down card I looked at?
    Is there a faster way for two players?
    Where do the face-down cards go when it's two teams?
    Are the rules different for one on one?
    Any special rules when it's two people?
    What are the rules for a game of two?
    Bob's gone to bed, can Ann and I start a game with only us?
    Cy just peeked at the face-down card in the lounge, is that legal?
    Dee looked at two of the four hidden cards, can she do that?
    Ann says you can't play this with two, is she right?
    Remind me how it works with just a pair of us.
    Explain the two-handed version.
    Tell me what's different head to head.
    I need the rules for one on one.
    It's just me and the wife tonight, is that enough?
    The others have bailed, so is it playable with two?
    Is there a variant for a twosome?
    Can you play this as a duel?
    Do we deal a dummy hand when there's two of us?
    With only two, won't I know everything he's got?
    Do we set any cards aside when it's just us two?
    Can it be just me and Mummy playing?
    Do the two-player rules apply to two teams as well?
    There's a card lying face down in the kitchen, what's that doing there?
    I've walked into the study and there's a card in it, do I get to look?
    Do I keep the card I find in a room or leave it there?
    Which rooms get the face-down cards?
    Why did we put four cards to one side?
    It's two of us and he couldn't answer, do I get to check one of the four spares?
    Remind me what the four face-down cards are about.
    Two players, doable or not?
    We are only husband and wife, game is possible?
    Can you play with two players?
    Can we play with just the two of us?
    How do you play with two?
    How does the two-player game work?
    What are the two-player rules?
    Is it different with only two?
    What changes when there are two players?
    Does it work with just me and Bob?
    Explain the rules for two people.
    How do we set up for two?
    Do we need a third player?
    What are the face-down cards for?
    Why are there four cards face down?
    Where do the four extra cards go in a two-player game?
    When can I look at a face-down card?
    Can I look at the card in this room?
    Do I peek at the room's card before I suggest?
    Do I put the face-down card back after looking?
    What do we do with the four cards beside the board?
    Do the hidden cards go in the corner rooms?
    Can I look at more than one of the face-down cards?
    Only two members are there, can we play?
    It is possible to play in two persons?
    Um, it's only us two, does that, does it still work?
    Is it any good for a couple, or do the rules need more?
    Everyone else has gone out, how do two of us play it?
    It's only me and Dad, are there special rules?
    With two of us some cards go face down, don't they?
    There's four cards face down in the rooms, when can I look at one?
    We're playing one on one and she had nothing, do I get to see a face-down card?
    I've peeked at the card in this room, do I leave it there?
    It's only the two of us, do we set it up any different?
    What are these four face down cards next to the board for?
    There's a card lying in the room I just walked into, do I get to look at it?
    It's just me and Grandad and he couldn't answer, do I peek at one of the four?
    With two players which rooms do the four cards go in?
    How does it work when it's just two people playing?
    We're in teams, do we put the four cards in the corners?
    My wife and I want to play by ourselves, how does that go?
    What's the deal with the hidden cards when there's just two playing?
    It's just me and Grandma, how does that work?
    What changes when there's only two of you?
    Bob and I are playing one on one, do we set up differently?
    Why are there cards lying face down in some of the rooms?
    I walked into the study and there's a card on the floor. Can I look at it?
    With just us two, how many cards go on the board?
    I peeked at the card in the lounge, do I keep it or put it back?
    Which rooms get the hidden cards in a two person game?
    It's only Mom and me and we want it to go fast, where should the four cards go?
    Do I look at the room's card before I guess or after?
    I saw the face-down card in the kitchen, does Ann get to see it too?
    Is there a special way to play head to head?
    The kids went to bed and it's just the pair of us, what are the rules for that?
    Dad already looked at the one lying in the conservatory. Can I go in and see it as well?
    It's just me and Nan, how does it work with two?
    Is it any different one against one?
    Everyone else has gone to the pub, what do Dad and I change for a two-hander?
    There's the pair of us and four cards face down at the side, what are they for?
    How many cards do you set aside when there's only two playing?
    It's only Ann and me and she had none of mine, do I get to peek at a side card?
    I've looked at one of the four by the board, do I keep it or put it back?
    Can a couple play it by themselves?
    We two only are playing, is there some special rule?
    When do you get to turn up one of those four spare ones in the two-person game?
    Myself and Bob are the only ones in, won't I know all his cards straight off?
    With just us two, do we still use the bonus pile?
    What's the setup for head to head?
    Mum and I are on our own and she couldn't answer, do I see all four hidden ones or just one?
    Can Pop and I have a game on our own?
    Could just me and Gran play it?
    If we did kids against grown-ups next time, does anything change?

witnesses:
  title: Witnesses
  words: cleared innocent
  text:
    - A witness clears one card for everyone, so it is not in the envelope. That is all that it tells.
    - Say "Butler, call a witness".
  asks: |
    What is a witness?
    What does a witness do?
    How do witnesses work?
    What happens if we call a witness?
    Can a witness lie?
    Are the witnesses always telling the truth?
    What does it mean when a card is cleared?
    Does a witness say who has the card?
    Should I cross off what the witness said?
    What's all this about witnesses?
    How many witnesses can we call?
    Does it cost anything to call a witness?
    How do we get a witness?
    Who is allowed to call a witness?
    Why did a witness just turn up?
    What do I do with a cleared card?
time-limit:
  title: Playing to a time limit
  words: clock bedtime shorter last round
  text:
    - Say "we have half an hour", or "finish by eight", and I call witnesses to keep to it.
    - If time runs out, each makes a last accusation, and most cards right wins.
  asks: |
    Is there a time limit?
    How does the time limit work?
    What happens when the time runs out?
    What if nobody has solved it when time's up?
    Who wins if we run out of time?
    How does the last round work?
    What if two of us tie in the last round?
    Is there a shorter version of the game?
    Is there a way to make the game quicker?
    What happens at the end of the timer?
    How is the last accusation scored?
    Does the clock stop when we pause?
    What if we both get two cards right at the end?
    Is there a quick version?
    What happens when the clock hits zero?
    How do we make it end by bedtime?
head-start:
  title: A head start
  words: children handicap young
  text:
    - A head start tells one player, in private, some cards that are not in the envelope. The others hear only how many.
    - In the first two rounds, say "give", the name, and "a head start".
  asks: |
    What is a head start?
    How does the head start work?
    What do you get with a head start?
    Is there a handicap for children?
    Is there a way to make it easier for kids?
    How can the little ones have a chance?
    Do we get to see Dee's head start?
    How many cards is a head start?
    Who can have a head start?
    Is it too late for a head start?
    Do the others get told the head start cards?
    What does Dee do with her head start cards?
    How do we make it fair for the youngest?
    Is there an easy mode for children?
together:
  title: Together, or alone
  words: solo cooperative team computer
  text:
    - One to six people can share a pawn and a hand, and try to solve it before two computers do, in a set number of rounds.
    - While we set up, say "we play as one team", or "I play solo".
  asks: |
    Can I play by myself?
    Is there a solo mode?
    Can I play on my own?
    Can I play all by myself?
    Nobody wants to play with me, can I do it on my own?
    Is there a cooperative mode?
    How does playing together against the computer work?
    Is there a co-op version?
    How does the solo game work?
    Is there a version where nobody has to lose?
    How do we beat the computers as a team?
    What happens when our team runs out of rounds?
    Is there a one-player game?
    What are the levels for the team against the computers?
teams:
  title: Teams
  words: pairs partners together
  text:
    - two_players rooms or beside: You can play in teams. A team is one player, with one pawn and one hand, and two teams use the rules for two players.
      else: I know of no rule for teams in this box, which takes {least} to {most} players. I can still seat a pair as one player, with one pawn and one hand.
  asks: |
    Can we play in teams?
    Can we pair up?
    Can the little one play with me as a team?
    How do teams work?
    Can two of us share a piece?
    Does a team get one pawn or two?
    Can me and Dee play together as one player?
    Can we do couples against couples?
    Is there a team version?
    Can Gran be on my team?
    Do partners share their cards?
    Can we do kids against grown-ups?
    Are teams allowed?
    Could we double up on a character?
    Can we play as pairs?
    May the kids share a go as a team?
    Can Mum and I be one player?
    Can we split into two sides?
    Is it okay to partner up?
    Can the youngest team up with an adult?
    Can we play doubles, two on two?
    We're too many, can some of us be in teams?
    Can you do this in groups?
    Does each team get one hand of cards?
    Talk us through playing in teams.
    We've got nine people and six pawns, can we pair off?
    Can me and my sister be one player together?
    Can it be kids against grown-ups?
    Can Bob and Cy share a pawn and play as a side?
    In teams, does my partner get to see our cards?
    What are the rules for team play?
    Can Ann and Dee play as a pair?
    Can we team up, two against two?
    Do teammates share a hand?
    There are eight of us, can we double up?
    Can I be on Daddy's team, is that allowed?
    Dee's only five, can she play together with Mum?
    There's too many of us, could we share a pawn between two?
    Grandad doesn't want to play alone, can he be my partner?
    We can do kids against grown-ups in teams, can't we?
    The twins want to be one player, is that allowed?
    Cy's too little to read, can he team up with me?
    Could we play in pairs?
    There's eight of us, can we double up?
    Could Gran and I go halves on one piece?
    Cy's too little to play alone, can he be with me?
    Can we do partners?
    Grandma and I are playing together, do we get one piece or two?
    We want to do kids against grown-ups. Is that allowed?
    Do teammates share their cards?
    Ann's my partner, so do we each get our own turn?
    We're splitting into three pairs, how many hands do I deal?
    Is it okay to double up?
    I don't want my own guy, I just want to be on Mom's side. Can I?
    Bob and Dee are one team and they each took a set of cards, is that right?
    Does a couple count as one player?
    We've made two teams of three, which rules do we go by?
    I'd rather buddy up with somebody who knows the game, is there a way to do that?
    I'm too little to read, can I go with Mum?
    Can we play in pairs?
    Nan and I are ganging up, do we get one counter or two?
    If we double up, do we share the cards?
    We fancy kids against grown-ups, how would that work?
    Is it all right to have a partner?
    Bob and Dee want to be one detective between them, is that allowed?
    Ann's on my side, so do we get a go each or one between us?
    We've split into two sides of three, which rules do we go by?
    Cy's only four, could he sit on Dad's knee and play as one with him?
    Does a pair count as one player?
    My wife and I would like to play jointly, will we be dealt separately?
    We're buddying up, does each lot just have the one hand?

start:
  title: Who starts, and who is next
  words: first order clockwise left direction
  text:
    - starts first-character and pawns: Agree on who starts.
      starts first-character: "{first} starts, or else the next character who is being played."
      starts lowest-roll: Everyone rolls, and the lowest roll starts.
      board clue: Everyone rolls one die, and the highest roll starts.
      board master-detective: A roll decides who starts, and I go by the highest.
      else: Everyone rolls, and the highest roll starts.
    - Turns then pass to the left, clockwise.
  asks: |
    Who starts?
    Which way does play go?
    Do turns go clockwise?
    Does play pass to the left or the right?
    Does Scarlet always go first?
    Is it highest roll to start?
    Does the youngest go first?
    Nobody's Scarlet, so who starts?
    Which direction do we take turns in?
    How do we decide the turn order?
    Is it highest or lowest roll that goes first?
    Who goes after the first player?
    Do we go round to the left?
    Do we roll one die or two to see who starts?
    What order do we play in?
    Does the dealer go first?
    Which way round the table do the turns go?
    Who takes the first turn?
    Is it anticlockwise?
    Who gets the first go?
    Who has the first turn?
    Who begins?
    Who rolls first?
    How do we choose the first player?
    Is it the biggest number that starts?
    Is it Scarlet who begins in this version?
    What if nobody is playing Miss Scarlet, who goes first?
    Do we pass the dice to the left?
    Which way do we go round?
    Does the oldest start?
    After the first person, which way does it go?
    Does red go first?
    Who gets first chance?
    Do we roll off for the start?
    Is the next turn the person on my left?
    Do turns follow the characters or where we're sitting?
    Does the low roll begin?
    Who kicks off?
    Who goes first?
    Who starts the game?
    Who gets the first turn?
    Who's supposed to go first?
    How do we decide who goes first?
    How do you pick who starts?
    What's the rule for who begins?
    Which character goes first?
    Does Miss Scarlett always go first?
    Scarlett starts, doesn't she?
    Who starts if nobody is Scarlett?
    Do we roll to see who goes first?
    Does the highest roll start?
    Is it highest or lowest to begin?
    Does the dealer start?
    Is it left of the dealer who goes first?
    Do I go first because I'm red?
    Why does Bob get to start?
    Who takes the first chance?
    Which player is beginning the game?
    Um, so who, who kicks off?
    Remind me how we choose the first player.
    Who has the honour of the opening move?
    Nobody's being Miss Scarlet, so who goes first?
    No one took red, who has the first turn then?
    Does Miss Scarlet still go first in this version?
    Is it Scarlet who starts?
    Miss Scarlet always begins, doesn't she?
    I rolled a five and he rolled a three, so which of us starts?
    Is it the biggest number or the smallest that goes first?
    Ann's had her go, does play go to her left or her right?
    Turns go clockwise, don't they?
    It's the one sitting on my left who goes after me, right?
    We keep arguing about this, which direction do the turns go?
    Everything's ready, so who kicks off?
    It's my birthday so I go first, yeah?
    Mum's just been, so which way does it go round?
    Are we going clockwise or the other way?
    It goes to the person on my left next, yeah?
    We're all set up, how do we decide who goes first?
    Is it youngest starts?
    I'm Scarlet so I go first, right?
    Nobody picked the red lady, so who begins?
    Does Scarlet still start in this one?
    After Dadi finishes, does the turn go left or right?
    I got a six and she got a two, is it highest or lowest that starts?
    At home Miss Scarlett always went first, is that not the rule?
    Oldest goes first, surely?
    After me is it Dad on my right or Mum on my left?
    We went anticlockwise last time, was that wrong?
    I'm the youngest, so do I get to start?
    I'm Miss Scarlett, doesn't she always go first?
    Do we roll to see who starts?
    Everything's set up and dealt, how do we pick who begins?
    Ann got a six and I got a one. Is it high or low that leads off?
    Which way do turns go around the table?
    We're rolling for first, is that with one die or both?
    Bob won the roll to start, so do we go to his left or his right?
    The kids are fighting over who gets the first turn, how do we settle it?
    Is the playing order clockwise?
    I had the second highest roll, do I go second or does it go by seats?
    It's Grandma's birthday and she thinks she should kick things off. What do the rules say?
    We're all set, so who goes first?
    I'm Miss Scarlett, don't I always start?
    Is it youngest first?
    I threw an eleven and Bob threw a four, which of us kicks off?
    Which way round the table do we go?
    Dad dealt, so does he get first go?
    Ann's starting, so is it me next or Cy on her other side?
    How do we pick who begins?
    It's my birthday, so do I start or do we have to throw for it?
    Do the goes run clockwise?
    We've all had a throw to see who's first, is it highest or lowest?
    Who gets the first chance?
    Nan's been sending the dice round to the right, is that the wrong way?
    We're squabbling already over who opens, how's it decided?
    Does Scarlet lead off in this one, or what?
    Is it Miss Scarlet who kicks off in this version?
    We've all got a colour, so how do we settle who kicks off?
    Does Scarlet lead off in this one like in the regular game?
    I just went, so is it Lily next or Grandpa?

turn:
  title: A turn
  words: go steps order
  text:
    - board master-detective: Roll {dice} and move.
      else: Roll {dice} and move, or take a secret passage.
    - If you enter {a_room}, you may suggest {a_suspect} and {a_weapon} there, and see a card.
    - Then the player on your left goes.
  asks: |
    What do I do on a turn?
    What happens in a normal turn?
    Do I roll first or ask first?
    What comes first, moving or guessing?
    What are my choices on a turn?
    What are the parts of a turn?
    Do I move and then suggest?
    What can you do when it's your go?
    What do I do on my go?
    What do you do on a go?
    How does a go work?
    What happens when it's somebody's turn?
    Remind me what a turn is.
    What are you meant to do each turn?
    Is it roll, move, then guess?
    In what order do I do things on my turn?
    What all can I do in one chance?
    What do I do on my go, in general?
    What's a go made up of?
    Remind me how a round goes, start to finish.
    Describe a typical turn.
    Take me through a go, step by step.
    What's the drill when the dice come round to you?
    What's the routine each turn?
    Ann tried to explain the game and now I'm more confused, can you have a go?
    What happens in a turn?
    What happens on your go?
    What do you do on your turn?
    How does a turn work?
    What does a turn consist of?
    What are the steps in a turn?
    What can a player do on their turn?
    What order do you do things in on your go?
    Walk me through a turn.
    Talk us through a normal go.
    So is a turn just roll, move and ask?
    What does each person do when it's their turn?
    What's a typical round like?
    I've not played before, what happens on a person's turn?
    I keep forgetting the order, is it move and then ask?
    So each go is roll, move, guess, right?
    It'll be me soon. What are the steps in a turn?
    Do you ask your question before you roll or after?
    What are you allowed to do on your go?
    I've never played this, dear. What do I actually do when it's my go?
    Talk me through a turn.
    Okay I've got the dice, what am I meant to do on my turn?
    Sorry, I wasn't listening. Do I roll first or guess first?
    Remind me, what are the bits you do each go?
    Is rolling the first thing you do on a turn?
    It's my go, what do I do?
    Everybody's staring at me, what am I supposed to do now that I'm up?
    Do I roll first or guess first?
    Dad handed me the dice. Can you take me through my turn step by step?
    What are my choices when it comes to me?
    I'm up next and I want to be ready, what's the order of things?
    How much do I get to do before it's the next person's turn?
    This is my very first turn, how do I begin it?
    Cy keeps forgetting the steps, can you tell him what to do each time he goes?
    Is it just roll, move, ask?
    I was on my phone and apparently it's me, so what's the routine?
    Grandma's turn has come around and she's lost. What does she do first, and then what?
    Remind me how a regular turn goes?
    Everyone's staring at me, what am I meant to do now it's come round to me?
    What happens in one go, start to finish?
    I've been handed the dice, so what are the steps?
    Do you throw first or ask first?
    My chance has come, what all can I do in it?
    I was on my phone, sorry, what do I do on my turn again?
    What are my options each go?
    Nan's up next and she's got in a muddle, can you tell her what a turn is?
    I keep doing things in the wrong order, how should a go run?
    Is it roll, move, ask, and then the next person?
    This is my very first go, what comes first and what comes after?
    How much do you get to do before you pass the dice on?
    Bob's go seemed to have about four parts to it, what's in a normal one?

move:
  title: Moving
  words: roll squares walk
  settles: dice through-rooms
  text:
    - board master-detective: Roll {dice} and move up to that many squares. You may pass through {a_room} or a passage as one step.
      board cluedo: Roll {dice} and move up to that many squares, with no diagonals; entering {a_room} ends the move.
      else: Roll {dice} and move up to that many squares, or take a secret passage; entering {a_room} ends the move.
    - board cluedo: A secret passage, or a doorway that joins two {rooms}, needs no roll.
      board clue: No diagonals, no occupied square, no square twice and no blocked doorway.
      else: No diagonals, no occupied square and no square twice.
    - passages: Passages join {passages}.
  asks: |
    How do I move?
    How do I move my piece?
    How far can I go?
    What are the rules for moving?
    How many spaces do I move?
    How do I get around the board?
    What do I do with the number I rolled?
    How do we walk about?
    Do I move one square for each dot?
    Do I have to roll to move?
    Can I just jump straight to any room?
    How do I get to a room?
    How does my piece get anywhere?
    What are the movement rules in this version?
    I rolled a seven, how do I move?
    How do you go along the corridors?
    Remind me how moving works.
    Can I teleport to a room?
    Do I always have to roll?
    Do I need to roll the dice every turn?
    Remind me how far a roll takes you.
    Explain getting around the board.
    Tell Cy how the moving works.
    Talk me through moving my pawn.
    Dee picked Peacock up and plonked her in the library without rolling, can she do that?
    I want to get from the hall to the ballroom, how do I travel there?
    How does Colonel Mustard get off his starting square?
    How many hops does my little man get?
    Do I count the dots and then walk that many?
    I don't understand how the pieces get around.
    What's the deal with the dice and the squares?
    How do you move?
    How does movement work?
    How does moving work in this?
    Explain how to move.
    Remind me how we move around the board.
    How far can I move?
    How far do you get to go on a turn?
    How many squares do I move?
    How many spaces can you go?
    Is it one square for each spot?
    How do I count the squares?
    What are the dice for?
    Do you roll first and then move?
    How do you get from one room to another?
    Can I just jump to any room, or do I have to walk?
    Do we walk along the little squares?
    How do the pawns get about?
    How many steps I can take?
    How to move the token?
    How do I make my person go?
    I've never understood the walking part, how do the pieces move?
    I want to get over to the library, how do I get there?
    I've thrown the dice, how does moving work?
    How do I move my guy?
    I want to get over to the library, how do I travel?
    What are the rules for walking around the board?
    I've got my piece in my hand and no idea where it's allowed to go. Can you explain?
    Bob's just hopping all over the place, how is moving really meant to work?
    I'm still on my starting spot, how do I get going?
    We keep arguing about movement, can you give us all the do's and don'ts?
    There's no path or arrows on this board, so how do I get around?
    What am I not allowed to do when I move?
    I'm done with the kitchen and want to be somewhere else, what are my ways of getting there?
    Grandma gets the guessing part but not the moving part. Would you go over it?
    How does my little lady walk?
    I picked Colonel Mustard, now how does he get through the house?
    Do I use these yellow squares to get places, or how does it work?
    Dee just picked up her piece and plopped it in the ballroom. Isn't there a proper way to move?
    It's not like Candy Land where you follow the trail, so how do the pieces go?
    Could you explain moving one more time?
    I rolled already, what should I know about moving before I go?
    Cy's about to move for the first time, what are the rules he has to follow?
    I want to get to the library, how do I move?
    How do you get about the board?
    My little man's still on his starting spot, how does he get going?
    I'm in the hall and I need to be right over the other side, what are my ways of getting there?
    I've got my counter in my hand, how do I walk it?
    Can I just pick my piece up and put it in whichever room I fancy?
    Nan's never moved a piece in this game, can you tell her how it's done?
    There's no track like in ludo, so how does my goti travel?
    I understand the cards, but how does the getting around bit work?
    How do we go from room to room?
    Cy's jumping his man all over the shop, how's he supposed to move it?
    I'm sick of the ballroom, how do I get myself somewhere else?
    Is throwing the dice the only way of getting anywhere?
    Dad's just teleported to the lounge, what's the proper way to move?
    I'm Mrs Peacock and I'm miles from anything, how do I shift her?
    What am I allowed to do with my piece when I'm moving it?
    We've been arguing about moving since we sat down, can you give us the whole rule?
    How do I make my lady go?
    It's all squares and doors and tunnels to me, how does a person get round this house?

dice:
  title: The dice
  words: die one two roll
  text:
    - dice 1: This game is played with one die. Roll it, and move up to that many squares.
      help move: "{help[move]}"
      else: Roll two dice, add them, and move up to that many squares.
    - board classic and dice 2 and not help move: Some older boxes have only one die.
  asks: |
    Do we use one die or two?
    How many dice do we roll?
    Is it meant to be both dice?
    Can we play with only one die?
    There's just one dice in the box, is that right?
    Wasn't it one die in the old days, or has it always been two?
    Should I throw one dice or both?
    Do I add the two dice together?
    How many dice are we using?
    Do I roll both of these?
    Is it one dice or two tonight?
    Do I pick one of the dice or use the total?
    Do I need the second die?
    Are we playing with a single die?
    Is it two dice in this version?
    How many dice tonight?
    Do I just throw the one die?
    Our set came with one die, should there be two?
    Do we throw the pair?
    Am I rolling one or both?
    How many dice do we play with in our house rules?
    Should there be a second dice?
    Is one die enough?
    With our house rule, how many dice?
    Are we playing one die or two?
    What's the most I can roll in our game?
    I've thrown a four and a three, so is that seven squares?
    Bob only threw one die, shouldn't it be two?
    Ann's rolling both dice and I've been rolling one, who's right?
    There are two dice in the box, do we chuck them both?
    Do I pick the higher die or total them up?
    How many dice?
    How many dice do I roll?
    How many dice do we use?
    How many dice are you meant to throw?
    Is it one die or two?
    One dice or two?
    Do I roll both dice?
    Do we use two dice?
    Do you only roll one?
    Am I supposed to throw both of these?
    Is this played with a single die?
    Do I add the dice together?
    Do I move the total of both dice?
    Do I go by one die or the two added up?
    With how many dices we play?
    Um, is it, is it both dice you throw?
    We only had one die in the old set, is it two now?
    I've got a three and a five, do I add them up?
    We only ever used one, is it both dice in this?
    You roll the two of them together, don't you?
    I can only find one die, should there be another?
    There's two dice in the box, do I chuck both?
    Do we throw one dice or two?
    Our old set only had the one die, how many are we supposed to roll?
    I've rolled a six and a two, how many spaces do I get to go?
    Why's there two dice, do I use the pair?
    Do I roll one die or two?
    I got a three and a five, so how far do I go?
    There's two dice in the box, do we use both?
    Do I add them together?
    We only ever had one die in our old set. How many do you throw now?
    I rolled a six and a two, do I pick one or take the total?
    Bob's only been rolling one this whole time, is he doing it wrong?
    How do I know how many spaces I get?
    I got a four and another four, is that eight steps?
    Is each dot one square?
    Cy threw a five and a six and he's asking how many hops that is. How many?
    One says two and one says three, do I times them or plus them?
    How many dice am I supposed to shake?
    Mom only gave me one of the dice, don't I need the other one too?
    Dad says you just go by the bigger die. Is that so?
    What's the farthest you can go on one roll?
    I rolled a seven altogether, does that mean seven spaces?
    I'm about to throw, is it both at once?
    Ann rolled and is just sitting there, what does she do with the two numbers?
    There's two dice in the box, do I throw both?
    I got a three and a five, is that eight squares?
    How many dice do you chuck?
    Our old set only had the one, is it two now?
    Do you add them together?
    I've thrown a six and a two, do I just take the bigger one?
    What do the numbers on the dice do?
    I've rolled two fours, how many steps is that?
    Nan's been throwing one dice all this time, should it be the pair?
    Is it one square for every spot?
    I got a one and a one, how far does that take me?
    Cy's timesing his dice instead of adding, which is it?
    Five and six have come, so how many boxes do I go?
    What's the furthest you can get on one throw?
    Bob's only passed me one of the dice, don't I need the other?
    How do I know how many spaces to go?
    I've shaken them and got a four and a three, what do I do with that?
    Dad says one dice is for moving and the other's for something else, or are both for moving?
    One die or two?
    I can't do big sums, do I have to count the dots on both?
    Remind me, am I chucking both of these or only the one?
    Do I throw both of these or just one?

diagonal:
  title: Which way you may move
  words: diagonal sideways backwards turn corner
  text:
    - Move forwards, backwards or sideways, and turn as often as you like, but never diagonally.
    - not board cluedo: You may not step on the same square twice in a turn.
  asks: |
    Can I go corner to corner?
    Can I move sideways?
    Can I change direction in the middle of a move?
    Can I turn a corner while moving?
    Which directions can I move in?
    Is it only up, down, left and right?
    Can I cut across at an angle?
    Can I move on a slant?
    Can I go across the corners of the squares?
    Do I have to go straight the whole move?
    May I go up and then across?
    Is a diagonal step okay in this version?
    Can I move diagonally?
    Bob just went diagonally, is that legal?
    Cy's cutting across the squares on a slant, can he do that?
    Ann nipped across on the diagonal to reach the study, does that stand?
    Dee says diagonals are fine and I say they're not, who's right?
    Remind me whether diagonals count.
    Explain the diagonal rule.
    Tell Bob whether he can go diagonally.
    I need a ruling on diagonal moves.
    I forget if you can go diagonal in this.
    Are diagonals a no-no?
    Is going diagonal cheating?
    Diagonals, yes or no?
    Is kitty-corner okay?
    Can I step catty-corner to that square?
    Can I go crossways over the tiles?
    Can I move skew-whiff, from corner to corner?
    Can you move like in draughts, on the slant?
    Can I go like a checkers piece?
    Do we move like a rook or like a queen?
    Is it strictly horizontal and vertical?
    Do I have to stick to the rows and columns?
    These two squares only touch at the corner, can I step between them?
    Is a forty-five degree move allowed?
    I'd make the library if I went diagonally, may I?
    The kitchen door's one square away on the diagonal, can I go in that way?
    Can Miss Scarlett go slantwise to the lounge?
    Plum just hopped across the corner of a square, surely that's not on?
    Can I go wonky instead of straight?
    Can I go on the pointy bits of the squares?
    Mummy says I can't go slanty, is that true?
    My brother keeps going diagonal and it's not fair, is he allowed?
    We always allowed diagonals at home, is that the proper rule?
    Is up one and over one at the same time a single step?
    Can I go as the crow flies across the tiles?
    It'd save me three squares to go at an angle, is that within the rules?
    Gran's been moving diagonally all night, should we stop her?
    Do I have to do it like stairs, or can I go straight across the diagonal?
    Can I move obliquely?
    He is moving crosswise, it is allowed or not?
    Would anyone object, rules-wise, to a cheeky diagonal?
    Can you go diagonally?
    Can you go diagonal?
    Are diagonals allowed?
    Are diagonal moves legal?
    Is it okay to move on the diagonal?
    Am I allowed to go diagonally?
    Is Bob allowed to move diagonally like that?
    You can't go diagonally, can you?
    No diagonals, right?
    What's the rule on diagonals?
    Does a diagonal count as one step?
    He just went diagonal, is that allowed?
    Can I cut the corner?
    Can you cut across the squares at an angle?
    Can I go slantways?
    Can I move like a bishop?
    Do I have to move in a straight line?
    Do you have to keep going the same way?
    Which way am I allowed to walk?
    Can I go in any direction?
    Can I go backwards?
    Are you allowed to move backwards as well as forwards?
    Can I change direction?
    Can you change direction in the middle of a move?
    Can I turn a corner partway through?
    How many times can I turn in one move?
    Am I allowed to zigzag?
    Is cross movement allowed, or straight only?
    It is permitted to go in diagonal?
    Can my guy go the slanty way?
    Er, diagonally, is that, can we do that?
    Settle this for us, may one move diagonally or not?
    Can I turn corners when I move?
    Am I allowed to go round a corner on one roll?
    Bob went three along and then two up, is that legal?
    Can I go left and then right in the same move?
    The corridor bends here, can I follow it round?
    Is an L shape a legal move?
    Ann turned twice in one move, can she do that?
    Can my lady go round the bend?
    Remind me whether you can turn as you go.
    You can only go in straight lines, not across corners, right?
    It's forwards, backwards and sideways only, isn't it?
    Bob just went corner to corner, can he do that?
    It'd be quicker on the slant, am I allowed?
    I've gone three up, can I turn and go left for the rest?
    No going diagonally, yeah?
    Bob's cutting across the corners, is he allowed to go diagonal?
    It's only up, down and sideways, yeah?
    Which directions is my piece allowed to go?
    Can I move crosswise like a bishop?
    Can my man go catty-corner?
    I'm allowed to zigzag, aren't I?
    Is it okay to go backwards down the corridor?
    Can I go diagonal?
    The door's kitty-corner from me, can I cut across?
    I want to turn halfway through my move, is that okay?
    Am I allowed to go backwards?
    Bob just went slantwise like in checkers. Can he do that?
    Do I have to keep going in a straight line?
    I'd make it to the lounge if I went corner to corner, does that count as a step?
    Which directions can my guy go?
    I went up two and I'd like to go over three now, can I change direction?
    Ann is zigzagging all down the hallway, is that legal?
    Is sideways okay?
    Last turn I was headed to the study, can I turn around and go the other way this time?
    These two squares only touch at the tips. Can I step from one to the other?
    Cy keeps moving on an angle to save spaces, is that cheating?
    I'm making an L shape with my roll, any problem with that?
    Can you cut corners?
    Grandma says it's only up, down, left and right. Is she right?
    My piece is facing the kitchen, does it have to go forward?
    I could get around this bend faster going crossways, may I?
    I'd be in if I cut across the corner, can I?
    Can you go slantways?
    Bob's just gone corner to corner like a bishop, is that allowed?
    I've gone three up, can I turn and do the rest sideways?
    Are you allowed to go backwards?
    I've thrown a seven, does it all have to be in a straight line?
    Which directions can my man walk in?
    The square I want only touches mine at the tip, can I step on it?
    Can I go wiggly, left and right and left?
    Nan's moving hers like it's draughts, is that right?
    Is cross movement allowed or only straight?
    I've already turned once this go, can I turn again?
    I was heading for the kitchen last go, am I allowed to head the opposite way now?
    Do diagonals count?
    There's a bend in the hallway, can I go round it in the one throw?
    Dee's saving squares by going on the slant, isn't that cheating?
    How many times can you change direction?
    I'm one across and one down from the door, can I do that as a single step?
    It'd be heaps quicker going at an angle, any rule against it?
    I only want to shuffle sideways, is sideways all right?

same-square:
  title: The same square twice
  words: back retrace double
  text:
    - board cluedo: I don't know whether this box lets you step on the same square twice. Look in your rulebook, or agree on it.
      else: You may not step on the same square twice in one turn. Otherwise go any way but diagonally.
  asks: |
    Am I allowed to go back over a square I already stepped on?
    Can I step on the same square twice?
    Can I double back in the same move?
    Can I retrace my steps?
    Can I go forward and back to use up my roll?
    Can I go round in a circle and end where I started?
    Can I cross my own path?
    Is backtracking allowed?
    Can I use the same space twice in one turn?
    Can I walk back the way I just came on the same roll?
    May I revisit a square during my move?
    Can I hop back and forth between two squares?
    Can I land on a tile I've already been on this go?
    Can I go over the same tile again in one move?
    Can I step out and step back to waste a move?
    Is it okay to loop round onto a square I've used?
    Am I allowed to reverse over my own tracks?
    Can I finish on the square I began on?
    Can I go two forward and one back?
    Can I tread on a space more than once in a turn?
    Could I shuffle to and fro to burn off the extra?
    Can I repeat a square?
    Can I turn round and go back along the same squares?
    Can I double back?
    Is doubling back allowed?
    Can I go back the way I came?
    Can you use a space twice in one turn?
    Can I just go back and forth?
    Can I go round in a circle and end up where I started?
    She went over that square a second ago, can she step on it again?
    I've too many moves, can I go round in a circle to use them up?
    You can't tread on the same space twice in a go, can you?
    He's going back and forth between two squares, is that allowed?
    Can I go forwards and then back again on the same roll?
    He stepped on that square already, can he use it twice?
    I can double back over my own tracks, right?
    I went one way and now I want to come back over the same bit, can I?
    Can I step on a space I already stepped on?
    I want to go forward one and back one, is that allowed?
    Bob's bouncing between two squares to use up his roll. Can he?
    Is backtracking okay in the same move?
    I went three the wrong way, can I walk back over them with the rest of my roll?
    My path would cross over itself, does that matter?
    Can I go in a circle and end up on a square I just used?
    Ann counted that same spot twice just now, is that legal?
    I walked into a dead end with steps left, may I retrace them?
    How many times can I touch one square in a turn?
    Cy's going back and forth, back and forth. Does that count as moving?
    I'd like to loop around and finish on the second space I hit, any rule against it?
    Are you allowed to double back over your own tracks?
    Dad says I can't reuse a space on this roll, is he making that up?
    I was on that square last turn, is it only repeats in the same turn that are banned?
    Do all my steps have to be on different squares?
    I've got a ten and want to burn some by shuffling to and fro, can I?
    Grandma went out four and came back two along the same row. Is that all right?
    Is there a rule about hitting the same tile twice?
    I already hopped on this one a second ago, can I hop on it again?
    I've got steps to use up, can I go back and forth on the same two squares?
    Can you tread on a square you've already been on this go?
    Bob's gone round in a little circle and crossed his own path, is that allowed?
    I went three forward, can I come two back over the same ones?
    Is doubling back on yourself allowed in one throw?
    I'd like to finish on the very square I started from, can I go out and back?
    Cy counted that square twice, can he do that?
    Am I allowed to retrace my steps in the same move?
    I've walked into a dead end, can I come back along the squares I just used?
    Can the same box be touched two times in one chance?
    Nan's just jiggling her counter to and fro, does that count as moving?
    My way there loops over a square I've just stood on, is that a problem?
    Does every step have to be on a fresh square?
    Dad says you can't use a square twice in a go, is he making it up?
    I've thrown a four, could I do a lap of these four squares and land back here?
    What's the rule on going over your own tracks?
    Ann stepped on that one, off it and on it again, is that legal?
    I want to hop on this square again, I was just on it, can I?
    We always banned going over the same spot twice in a move, does this set?
    May I revisit a space during the one roll?

exact-roll:
  title: Stopping short
  words: exact number fewer leftover steps through
  settles: through-rooms
  text:
    - You need no exact roll, and may move fewer squares than you rolled, but never more.
    - board master-detective: You may stop in {a_room}, or pass through it as one step.
      else: Entering {a_room} ends your move, and any steps left are lost.
  asks: |
    Can I stop short of what I rolled to go into a room?
    Do I have to move the full number?
    I rolled a nine but the room's four away, can I go in?
    Can I move fewer spaces than I rolled?
    Can I save the rest of my roll for next turn?
    Do I have to use the whole roll?
    Can I stop early in the corridor?
    What happens to my leftover moves when I go in a room?
    Do I overshoot the room if I roll too many?
    Can I go one more than I rolled?
    I threw a ten but only need six, can I still enter?
    Does my roll have to land me right on the room?
    May I stop before I've used all my steps?
    Is it okay to move less than the dice?
    Do I need an exact roll to get into a room?
    Bob rolled ten and the door was six away, and he went in, is that legal?
    Cy only moved four of his nine, can he do that?
    Ann says I've overshot the library, do I have to go past it?
    Dee stopped two short on purpose, is that allowed?
    Remind me whether the roll has to be exact.
    Explain what happens when you roll too high for a room.
    Tell Bob if he needs the precise number.
    I can never remember if you need it exact to get in.
    I've got an eleven and the kitchen's right there, can I just go in?
    The study's five away and I threw a seven, does that get me in?
    I'm one step from the lounge, do I have to wait for a one?
    Does it have to be dead on?
    Must I hit the door on the nose?
    Do I need it on the dot to get into the ballroom?
    Is over okay, or does it have to be the very number?
    Is any roll big enough good enough to get in?
    Does it matter if I've got steps to burn?
    Can I throw away the extra pips?
    Do I forfeit the remainder when I get to the hall?
    Do I have to burn off the extra by wandering about first?
    Do I need to use up every last square?
    Is the roll a maximum or do I have to go the whole distance?
    I threw twelve but I only want three of them, is that all right?
    Can I pull up early?
    Can Mustard stop halfway through his roll?
    Do I have to go the full whack?
    Can I bank what I don't use?
    Do the unused squares carry over?
    My number's too big, does that mean I can't go in?
    I got six but I only need two, do I have to do all of them?
    Do I have to get the just right number?
    Daddy says I need a perfect roll to go in, do I?
    Is it like the end of Snakes and Ladders, where you bounce back?
    Gran's been circling the conservatory waiting for the exact throw, does she need to?
    We always played that you need the exact count, is that real?
    Exact roll for rooms, yes or no?
    I'm one over, does that still get me into the dining room?
    Is a surplus on the dice a problem for getting in?
    Dice is showing more than required, still I can enter?
    Is there any harm in rolling more than the distance to the door?
    Do I need an exact roll?
    Do I need the exact number to get in?
    Do you need an exact number to enter a room?
    Does it have to be exact?
    Must I roll exactly to get into the study?
    Do you have to land exactly on the door?
    You don't need the exact number, do you?
    Is it exact count for rooms?
    What's the rule on exact rolls?
    Do I need to throw the right number to go in?
    Can I go in if I rolled too many?
    What if I roll more than I need?
    I rolled a nine and it's only four away, can I still go in?
    I need three and I got five, is that okay?
    Can I enter the room with moves to spare?
    What if I overshoot the door?
    Do I bounce back if I roll too high?
    Do I have to use my whole roll?
    Do I have to move the full amount?
    Must you use all your steps?
    Do I have to go all eight?
    Can I move less than I rolled?
    Can I move fewer spaces than the dice say?
    Can I stop early?
    Am I allowed to stop short?
    Can I use just part of my roll?
    Is it up to the number, or exactly the number?
    Does Bob have to take every step he rolled?
    What happens to my leftover moves?
    What do I do with the extra steps?
    Do I lose the rest of my roll when I go in?
    Are the spare steps wasted?
    I've got two left over, do they matter?
    Can I save my remaining steps for next turn?
    Exact number is required for entering?
    I must walk all the points of the dice?
    Is it like Ludo where you need the exact throw?
    I got too many, can I still go in the room?
    Er, does it need to be, you know, spot on to get in?
    Does it have to be bang on, or can I be over?
    I threw a ten and the hall's only three away, do I overshoot?
    You don't have to get it spot on to go in, do you?
    I've got an eight but I'd like to stop after four, can I?
    The door's five away and I rolled six, does that get me in?
    Dad says it has to be the exact number, is he right?
    I'm one short of the room, can I take an extra step?
    I rolled a nine but the door's four away, can I still go in?
    Do you need the exact number to get in a room?
    I got eleven, do I have to use all of it?
    I don't need to land bang on the door, do I?
    Can I save up my spare moves for next time?
    I threw a seven but I only want to go five, is that grand?
    I've chucked an eleven and only need two, what happens to the rest?
    It's not like Ludo where you need the exact throw, is it?
    Must I go the full seven or can I pull up early?
    I've overshot the kitchen by one, do I have to walk past it?
    I rolled a nine but the door's only four away, so can I still go in?
    Do I need the exact number to get into a room?
    I got an eleven and I don't want to go that far. Can I stop early?
    I'm one short of the kitchen, can I just go in anyway?
    I rolled too high for the library, do I overshoot it?
    Bob says I have to land right on it like in Trouble. Do I?
    I only need three and I threw an eight, what happens to the other five?
    Is it okay to go just two spaces on a six?
    It's seven to the ballroom and I got a six, is close enough good enough?
    Ann stopped partway through her count in the hallway, is she allowed to?
    Can I save the steps I didn't use for next time?
    I've been outside the study for three turns trying to roll a two. Do I really need it on the nose?
    Does the count have to come out even at the door?
    I got double sixes and the lounge is right there, is my number too big?
    Grandma moved ten on a nine, you can't go over, can you?
    Must I take every single step?
    My roll would carry me past where I want to be, do I have to keep walking?
    Dad's making me count out all twelve. Can't I quit when I like?
    I've thrown a nine and the door's only four off, so can I still go in?
    I got an eleven but I only want to go three, can I stop short?
    Have I got to use up the whole throw?
    I'm one short of the library, can't I just sneak the extra step?
    I needed five and got six, do I overshoot?
    Bob says I have to bounce back if I roll too many, do I?
    Can you move less than you threw?
    In ludo you need the exact number to get home, is it the same for the kitchen?
    I only used two of my eight, can I save the rest for next go?
    Does it have to be bang on?
    The study's seven away and I've a ten, is that good enough?
    Dad rolled a six and went seven, you can't go over, can you?
    Is it compulsory to move the full count?
    I've got too many dots to get to the ballroom, is too many okay?
    I'd rather stop here by the door than go the whole twelve, may I?
    What happens to the steps I don't need?
    Nan's been sat outside the lounge waiting to throw a three, does she need to?
    I'm two from the middle and I've chucked a five, does it need to be spot on?
    Is the number on the dice a must or just the most I can go?

through-rooms:
  title: Passing through {a_room}
  words: shortcut carry on
  text:
    - board master-detective: In this box you may pass through {a_room} or a passage as one step of your move, or stop in the {room} and suggest.
      else: Entering {a_room} ends your move, and any steps left are lost. You cannot pass through it and out again in one turn.
  asks: |
    Can I cut through a room?
    Can I go in one door and out the other?
    Does going into a room end my move?
    Do I have to stop when I enter a room?
    Can I keep moving after I've entered the kitchen?
    Can I use the ballroom as a shortcut?
    Can I walk through a room to get to another one?
    Does a room count as one step if I go through it?
    Can I go through two rooms in one move?
    I've got steps left, can I come out the other side?
    How many steps is it to cross a room?
    Can I pass through the lounge without stopping?
    Can I run straight through and keep counting?
    Once I'm in a room, can I carry on out of it?
    Can I nip through the hall on the way to the lounge?
    Is passing through a room allowed in this version?
    Do rooms stop your move?
    Can I enter and exit a room on the same roll?
    If I walk into a room with moves left, can I keep going?
    What does it cost to go through a room?
    Can I cross a room and come out the far door?
    Am I stuck in the room once I step in, or can I go on?
    Is a whole room just one space?
    Can I keep moving after I enter a room?
    Does my move end when I go into a room?
    Do I have to stop once I'm inside?
    Can I go in one door and out the other with what's left?
    Can I walk through the hall and use the rest of my roll?
    Can I carry on after I've gone into a room?
    Once I'm through the door, is that my move over?
    Cy walked into the lounge and straight out the far side, is that allowed?
    Can I cut through the ballroom on my way to the kitchen?
    Dee's gone into the hall and wants to keep walking, can she?
    Does going into a room stop you dead?
    Can you pass through a room without stopping?
    Can I visit two rooms on one throw?
    Explain whether I can walk on after reaching a room.
    After entering the room I can continue walking further?
    I rolled loads, can I go in one room and on to another?
    Can I visit two rooms on one roll?
    I'm in the lounge with five still to go, do I lose them?
    Going in a room uses up the rest of your roll, doesn't it?
    The dining room's in the way, can I walk in one door and out the other?
    I've got three left over, can I go out the other door?
    Can I cut through the ballroom to get to the kitchen?
    Once you're in a room do you have to stop?
    I've still got four to go, can I walk through the gazebo and out the other side?
    I got twelve, can I do two rooms in one go?
    Must I stop when I reach the fountain or can I keep walking?
    Can I use the hall as a shortcut and keep on going?
    I popped into the study with two left, can I pop out again?
    I've got five steps left after the ballroom door, can I keep going out the other side?
    The dining room has two doors, so can I use it as a shortcut?
    Does walking into a room stop me?
    I rolled a twelve, can I hit the library and the study both this turn?
    Bob went in one door of the hall and out the other. Is that legal?
    I'm only passing through, do I have to stop in here?
    Can I go in, make my guess, and then finish my roll?
    The billiard room's in my way, may I walk straight across it?
    Does a room count as one space on the way to somewhere else?
    I stepped into the lounge with three to spare, can I step back out with them?
    Ann wants to pop in and out of the kitchen on one roll, can she?
    Is my move over the second I'm inside?
    It'd be way quicker through the ballroom than around it. Any reason I can't?
    Can you visit two rooms on one roll?
    I'm inside now but I haven't finished counting, do I carry on?
    Grandma marched right through the library without stopping, was she supposed to stop?
    I got into the kitchen with moves left over, can I spend them going on down the tunnel?
    Why can't I keep walking after I go in a room?
    Cy thinks he can run through the rooms like a real house. Can he?
    I've got ten, can I go in one door of the ballroom and out the other?
    Can you cut through a room?
    It's quicker through the dining room, do I have to stop in it?
    I've stepped into the hall with four to spare, can I carry on out again?
    Does going in a room finish your move?
    Bob's just marched straight through the library, is he allowed?
    I've thrown a twelve, can I pop into the lounge and then get to the hall as well?
    Can I do two rooms on the one throw?
    I don't want the billiard room, it's only in my way, can I pass through?
    Once I'm over the threshold, is that me stopped?
    I've asked my question and I had three steps left, can I walk them now?
    Are rooms allowed as shortcuts?
    My man's in the kitchen but I haven't finished counting, do I keep going?
    Dee's counting the ballroom as one square and coming out the far side, is that right?
    Can we enter and exit in the same move?
    I only want to nip in and straight back out, can I do that in one go?
    The room's got two doors, so can't I use it like a corridor?
    Why do I have to stop just because I went inside?
    Nan says I'm stuck the minute I set foot in the study, even with five left, is that so?
    I reckon I can duck through the conservatory and keep walking, can I?

occupied:
  title: Another pawn in the way
  words: blocked jump pass square share
  settles: sharing
  text:
    - board cluedo: I don't know whether this box lets you pass or share a square with another pawn.
      else: You may not land on or pass through a square that another pawn is on, so go round.
    - "{a_room} holds any number of pawns."
  asks: |
    Can I jump over another piece?
    Can two pawns be on the same square?
    Can I go through someone in the hallway?
    Someone's standing in my way, can I get past?
    Can I share a space with Bob?
    What happens if I land on somebody?
    Can I hop over her?
    Do I have to go round other players?
    Can I move through an occupied square?
    Can two of us stand on one spot in the corridor?
    Can I walk past Dad in the corridor if he's on the square?
    Can I end my move on top of someone?
    Is it okay to skip over a piece that's in the way?
    Can both our pawns be on that space?
    Mum's piece is in my path, can I go through it?
    Bob just jumped over my pawn, is that legal?
    Cy walked straight through Mrs White, can he do that?
    Dee's landed on my square, is that allowed?
    Scarlett's on the square I need, what do I do?
    There's a traffic jam in the corridor, can I go through them?
    Remind me whether you can pass other pieces.
    Explain what happens when a pawn's in the way.
    I need to know if two of us can share a square.
    Can I leapfrog?
    Can I barge past Mustard?
    If I land on Bob, does he get bumped off the square?
    Do I have to take the long way round Peacock?
    Does a pawn that nobody's playing still block the way?
    Green's just standing there in the corridor, can I step over him?
    I'm boxed in on both sides, can I get through?
    They've hemmed me in, do I just lose my move?
    My roll ends exactly where Ann's standing, can I stop there too?
    Can we double up on a tile?
    Is there room for two on one space?
    Daddy's in my way, can I jump on his head and go over?
    She won't let me past, is she allowed to do that?
    Can my person stand with your person on the same square?
    Are the other pawns solid or can you walk through them?
    Do I count the square he's on when I go over him?
    The hallway's one square wide and Bob's in it, can I get by?
    His token is obstructing my path, can I cross it?
    Can I move through another player?
    Can I go past someone?
    Can I pass another pawn in the corridor?
    Can you jump over people?
    Can I hop over Bob?
    Am I allowed to walk through Cy's piece?
    Can I go through a square that someone's on?
    Do I have to go around her?
    What if someone's in my way?
    Dee's in the way, can I get past?
    Mustard's in my way, can I jump him?
    Do other pieces block you?
    Can two people be on the same square?
    Can two pawns share a space?
    Can I land on the same square as Ann?
    Can I stop on an occupied square?
    What happens if I land on someone?
    Is sharing a square allowed?
    Only one piece per square, is it?
    Can we both stand on this spot?
    What's the rule about blocking?
    Two tokens can stay in one box?
    Is it possible to overtake another player?
    Can I go on top of Daddy's one?
    Um, can I sort of squeeze by her piece?
    Bob's standing in the corridor right where I need to go, can I jump him?
    My roll ends on Mum's square, can we both stand there?
    You can't go through other people's pieces, can you?
    There's a pawn in my path, do I have to go round it?
    Grandma's in my way, can I hop over her?
    Can two pieces be on one square?
    I'd land right on top of Mustard, is that okay?
    Can I go through somebody else's piece?
    If I land on my brother do I knock him off or is it not allowed?
    Can I leapfrog Grandad?
    She's hogging the square I need, can I stand next to her on it?
    Two of us have landed on the one spot, is that a problem?
    Bob's guy is in my way, can I jump over him?
    Can two pieces be on the same square?
    I'd land right on top of Mom, what happens?
    Do I get to bump Ann back to start if I land on her?
    There's somebody standing in the hallway ahead of me. Can I squeeze by through her space?
    Can you walk through other people?
    My seventh step is where Dee's standing, can we share it?
    Dad just leapfrogged my piece, is that allowed?
    Do I have to go around other players?
    Professor Plum's in my path and nobody's even playing him. Can I step on his square?
    Does a space with somebody on it count as one of my steps?
    I'm not stopping on Grandma's spot, just passing over it, is that fine?
    Cy and I ended up on the same tile, is that okay?
    Can I push someone out of the way in the hallway?
    The hallway's narrow here and Ann's smack in the middle, what do I do?
    I want the square Bob's on. Can I swap places with him?
    Is hopping over guys a thing in this game?
    Two people are side by side in front of me, do I have to take the long way?
    What if the space I want is taken?
    Mom says I can't go where her lady is standing, how come?
    Bob's little man is right in my way, can I jump over him?
    Can two counters be on one square?
    My throw lands me exactly where Mum's standing, what happens?
    Do I have to go round people in the hallway?
    Colonel Mustard's parked in the corridor and nobody's playing him, can I walk through him?
    I've landed on Dee, can we share the square?
    Is leapfrogging allowed?
    There's a traffic jam in the hallway, can I squeeze past?
    Ann's goti is already in that box, can mine also sit there?
    Cy's just hopped clean over my piece, can he do that?
    Are you allowed to overtake somebody on the squares?
    I'm on this square and Dad wants to stand on it too, does he have to go somewhere else?
    The only way down this bit is past Nan, do I count her square or is it off limits?
    What if someone's on the space I need?
    Two of us have ended up on the same tile, is that a problem?
    Can you pass another player in the corridor?
    There's Plum and Peacock side by side across the hallway, can I get by them?
    I'm not stopping on Bob's square, only stepping on it on the way, is that all right?
    Does another piece on the path stop you?
    Your man's on the very spot I was going to, can I budge in beside him?

blocked-door:
  title: A blocked door
  words: doorway trapped stuck
  text:
    - board cluedo: I don't know this box's rule on blocked doors. Look in your rulebook, or agree on one.
      else: A doorway with a pawn in front of it cannot be used, in or out, as nobody may step on an occupied square. Use another way, or wait until it moves.
  asks: |
    What happens if someone blocks the door?
    Bob's standing in the doorway, can I get in?
    Can I get out if someone's outside the door?
    Am I trapped if the door's blocked?
    Can I use a door with a pawn in front of it?
    Can I squeeze past her into the room?
    Is it allowed to stand in a doorway so nobody gets in?
    Both doors are blocked, what do I do?
    Somebody's on the square in front of the kitchen door, can I still enter?
    There's a piece right in front of the door, can I go in anyway?
    Can I come out if the doorway's taken?
    Can he stop me getting in by standing at the door?
    Someone's parked in the entrance, is that door closed to me?
    Can I jump over a pawn that's in the doorway?
    Is a door usable when somebody's on its square?
    She's blocking the only way out, am I stuck in here?
    Can I enter through a blocked doorway?
    Ann's sat on the doorstep of the library and won't budge, how do I get in?
    Plum's standing right outside the study, so am I shut in?
    Tell us the rule on standing in doorways.
    Both doors have got someone on them, am I trapped?
    Is it legal to barricade someone in the conservatory?
    Bob's plugging the only door on purpose, is that fair play?
    Can I park in the doorway to keep her out?
    Can Cy guard the door like that?
    He's in front of the door and I can't get in, that's cheating, isn't it?
    What's the ruling when somebody's hogging the entrance?
    Can you block a door?
    Is it legal to block the doorway?
    Am I allowed to stand in front of the door so he can't get in?
    What if the door is blocked?
    What happens if somebody's standing in the doorway?
    Can I get in if Bob's on the door square?
    Cy's blocking the door, can I still get out?
    What if all the exits are blocked?
    Can she really trap me in the room?
    I'm blocked in, what's the rule?
    He's parked himself right outside the door, is that allowed?
    Ann's stood outside the only door, how do I get out?
    He's sat in the doorway on purpose, can he do that?
    I'm shut in because Mum's piece is on the door square, what happens?
    If someone's in the doorway nobody can get in, right?
    Both doors have someone in front of them, am I stuck?
    My sister's parked right in front of the door, can I still get in?
    I'm trapped in the study because Dad's on the doorway, what now?
    You can't get past someone standing in the door, right?
    Someone's hogging the only door to the lounge, can I squeeze by?
    My brother's guarding the door so I can't get out, is that legit?
    Mrs White's plonked outside the lounge door, can I get round her to go in?
    Bob's parked right in front of the kitchen door, can I still get in?
    I'm in the lounge and Ann's standing just outside, how do I get out?
    Dee is sitting on the doorstep on purpose so I can't go in. Does that work?
    What happens if I'm trapped in a room by other pieces?
    Both ways out of the library have somebody on them, am I stuck?
    Mom's guy is in the doorway, can I slip past into the study?
    Is a door usable when someone's on the square outside it?
    I rolled plenty to reach the ballroom but Dad's at the entrance, so now what?
    If I stand here, does it keep Cy from leaving the conservatory?
    Grandma's plugging up the only door. Do I just have to wait?
    Does she have to move off the door so I can come in?
    I want to camp outside the billiard room, will that stop people using that door?
    One of the hall doors has a piece in front of it, do I have to go around to the other?
    Can somebody shut me in?
    Bob won't let me out, he's right at the door! What can I do?
    There's a traffic jam at the dining room entrance, can I hop the guy and go inside?
    What do you do about a blocked exit?
    Ann stopped one short of the study, right on the door square. Is it closed to the rest of us now?
    Does blocking a doorway count for going out as well as in?
    Dad's stood right in the kitchen doorway, can I still get in?
    Are you allowed to block a door?
    I'm in the study and Bob's sat outside the only door, am I trapped?
    Cy's parked in front of the lounge on purpose, is that allowed?
    What happens if somebody's in the doorway?
    I want to keep Ann shut in the conservatory, can I stand by the door so she can't get out?
    Both ways out of the library have someone on them, what do I do?
    Can I barge past a person who's on the door square?
    Mum's in the way of the door and she won't move, how do I get inside?
    Dee is standing at the entrance itself, is the room closed for me?
    Can you be boxed into a room?
    Nobody's playing Mustard and he's bunging up the doorway, can we get through?
    I've thrown enough for the hall but Nan's on the doorstep, is that tough luck?
    Is goal-hanging outside a door against the rules?
    Bob's been guarding that door for three goes, can he really keep us all out?
    I've finished up just outside the ballroom door, does that stop the others using it?
    Is there a rule for when your exit's blocked?
    I'm hemmed in the dining room by these two at the doors, do I just have to wait?
    Does a counter in front of the door count as locking it?
    Ann's hogging the way in to the billiard room, does she have to let me by?

sharing:
  title: Sharing {a_room}
  words: same room full how many pawns
  text:
    - "{a_room} holds any number of pawns and {weapons}, so you may go in whoever is there."
    - not board cluedo: A corridor square holds only one pawn.
  asks: |
    Can two of us be in the same room?
    How many people fit in a room?
    Can I go in if someone's already there?
    Is there a limit on pawns in one room?
    Bob's in the kitchen, can I go in as well?
    Can a room be full?
    Can we all be in the library at once?
    Can there be more than one weapon in a room?
    There's three in there already, is there space for me?
    Is it one person per room?
    Can I share a room with another player?
    Is there room for me in the study if two are in it?
    How many pawns can go in one room?
    Does a room have a maximum?
    Can more than one person be in the lounge?
    Can I join her in the kitchen?
    Do I have to wait till the room's empty?
    Can all six pieces end up in one room?
    Are we allowed in the same room together?
    Somebody's already in there, does that matter?
    Can three people share the hall?
    Do rooms get too crowded to enter?
    There's three in the billiard room already, can I squeeze in as well?
    Dee says the lounge is taken because she's in it, is that a rule?
    Is it one at a time in the rooms?
    Can two people be in the same room?
    Can two pawns be in one room?
    Can I go in a room if someone's already there?
    Can I enter the library while Dee's in it?
    How many people can be in a room at once?
    Is there a limit on pieces in a room?
    Can we all be in the kitchen together?
    Do I have to wait for him to come out before I go in?
    Can there be two weapons in one room?
    Dad's already in the kitchen, can I come in too?
    We can all pile in the same room, can't we?
    There's four pieces in the lounge, is it full?
    There's a weapon in there already, can another go in?
    There's three people in the billiard room already, is there space for me?
    Can I go in the library if Mam's in there?
    Is there a limit on how many can be in a room?
    It's getting chockers in the hall, can we all be in there at once?
    Do I have to wait for Mum to come out before I go in the study?
    Is it one person to a room?
    Mom's already in the kitchen, can I go in too?
    There's four guys in the library now, is that too many?
    Can we both be in the study?
    The ballroom has three weapons in it already. Is there a limit?
    Bob says the lounge is his because he got there first, can he keep me out?
    Does a room ever get full?
    I want the conservatory but Ann's in there, do I wait until she leaves?
    If I walk in on Dee, does she get kicked out?
    All six pieces have wound up in the dining room. Is that allowed?
    Two can't share a hallway square, so is it the same for rooms?
    Grandma's in the billiard room and I'd like to join her, may I?
    It's getting crowded in the hall, can one more squeeze in?
    Mum's already in the kitchen, can I go in too?
    How many people fit in one room?
    There's four of us in the lounge now, is that too many?
    Can two players be in the same room?
    Bob says the library's his because he got there first, can he keep me out?
    The ballroom's chockers, is there space for one more?
    There's already a rope and a dagger in here, can the spanner go in as well?
    Is a room ever full?
    I want to be in the study with Nan, am I allowed?
    Do I have to wait till Dee comes out before I go in?
    If I go in the hall while Dad's there, does one of us have to leave?
    All six have ended up in the conservatory, is that even legal?
    Is there a limit on weapons in a room?
    Cy is already sitting inside the dining room, can I also enter?
    My counter will barely fit in with that crowd, is there a maximum?
    Does a room have to be empty for you to go in?
    Professor Plum's in the billiard room and nobody's him, does that make it taken?
    It's like Piccadilly Circus in that kitchen, can I still join them?
    Is it one at a time in the little rooms?
    We're both making for the lounge, can we be in there together?

doors:
  title: Doors
  words: doorway enter leave wall
  text:
    - Go in and out of {a_room} by any of its doors, never through a wall.
    - board cluedo: A doorway that joins two {rooms} can be taken without rolling.
      else: Roll to go through a door, and you need no exact number.
  asks: |
    How do I get into a room?
    Do I have to go in through the door?
    Can I go through a wall?
    Can I leave by a different door?
    Which door do I use?
    These two rooms have a door between them, do I need to roll?
    Can I go straight into the room next door without rolling?
    What about the doorway that joins two rooms?
    How do I get out of a room?
    Do I have to roll to leave a room?
    Where are you allowed to enter a room?
    Can I step through to the adjoining room?
    Do I have to go out the way I came in?
    Can I use a connecting door instead of the dice?
    Can I come in from any side?
    What are the gaps in the walls?
    The two rooms are joined by a door, can I just walk through?
    Do I need the dice to go through to the next room?
    Can I move between connected rooms for free?
    There's a doorway straight from this room into that one, how does it work?
    Can I enter a room anywhere or only at a door?
    Can I go out of the other door?
    Must I use the doors?
    Can I hop through the wall into the next room?
    Is it a free move through a door between two rooms?
    Can I go to the neighbouring room without a roll?
    How do I know where the entrances are?
    Cy just went in through the wall, is that legal?
    Can I leave the dining room by either door?
    Do you have to go in by the door?
    I'm right next to the wall of the study, can I go in from here?
    You have to go in by the door, don't you?
    I came in this door, can I leave by the other one next go?
    There's an opening between these two rooms, can I use it without rolling?
    These two rooms have a door between them, do I need to roll to go through?
    Can I just nip into the room next door through the connecting door?
    The rooms are joined up here, so I can walk straight through without the dice, yeah?
    Can I go in through the side where there's no door?
    Where's the way in to the ballroom, is it those gaps?
    I'm right next to the kitchen wall, can I just go in from here?
    The ballroom has a bunch of doors, can I use any of them?
    Do I have to leave by the door I came in?
    Bob just walked through the wall. He can't do that, can he?
    What are these gaps in the walls?
    I'm in the library and want out, where can I exit?
    Can I climb in a window?
    I came in the left side of the dining room, can I go out the other door next turn?
    I'm standing at the study door, do I still need to roll to go in?
    Are any of the doors one way?
    My guy's touching the lounge but there's no opening on this side. Do I walk around?
    Cy keeps sneaking in the back of the rooms where there's no door, is that okay?
    Do you have to use the doors?
    It's my turn and I'm inside the hall, do I roll to get out the door?
    Which entrance am I supposed to use?
    The door's way on the far side, do I seriously have to go all the way over there?
    Grandma's asking where you go in to the conservatory, is it just at the opening?
    The billiard room and the library are side by side, can I go through the wall between them?
    Dad says one door's for in and the other's for out. Is that true?
    I'm right beside the library wall, can I just go in from here?
    How do you get into a room?
    I came in by this door, can I leave by the other?
    The ballroom's got a few ways in, does it matter which I use?
    Do you have to use the door?
    There's a doorway straight from this room into the next, do I need to throw to go through?
    Bob's gone in through the side of the kitchen where there's no gap, can he?
    Can my man climb in the window?
    These two rooms have a door between them, can I just step across?
    What are these little gaps in the walls?
    I'm done in the dining room, where do I come out?
    Is there one door for in and another for out?
    I'm touching the lounge but the opening's round the corner, must I walk all the way round?
    Dee's just slipped next door without throwing, is that allowed where the rooms join?
    From which side can we enter the hall?
    I want to be a ghost and go through the wall, can I?
    The far door's nearer where I'm heading, may I count from that one?
    Do connecting doors need a roll?
    Nan says you go out the way you came in, is that true?
    The rooms are back to back but there's only wall between, can I cross over?

passage:
  title: Secret passages
  words: tunnel shortcut corner stairs
  text:
    - passages: Secret passages join {passages}, both ways.
      else: I don't know where this box's passages lead, so look on the board.
    - board master-detective: Here a passage counts as one step of your move.
      else: Take one in place of your roll, from the {room} where your turn begins, and you may suggest on arriving.
  asks: |
    Do I roll before taking the secret passage?
    Can I suggest after taking the passage?
    Can I roll and use the passage in the same turn?
    Does the passage cost a step?
    Can I use a passage in the middle of my move?
    Are there secret passages on this board?
    Where does the garage passage go?
    What does the bedroom connect to?
    What are the arrows in the corner rooms?
    Do I need a certain number for the secret passage?
    Can I keep moving after the secret passage?
    Is there a shortcut from the kitchen?
    Can I take the tunnel instead of throwing the dice?
    Do I get to guess when I come out of the tunnel?
    Where does the tunnel from the lounge come out?
    Is using the secret passage my whole move?
    Do I still throw the dice if I use the passage?
    Can I go from the study to the kitchen directly?
    Which corners are linked?
    What's that staircase in the corner of the room?
    Can I ask a question in the room the passage takes me to?
    Is the passage one step in this version?
    Can I take the passage as part of my roll?
    Where do the passages lead in the modern house?
    How do I get from the garage to the kitchen quickly?
    Can I take the shortcut between the corners?
    Is there a short cut from the lounge to the conservatory?
    Can I nip from the kitchen to the study by the shortcut?
    Which room does the passage take me to?
    Which room has a tunnel to the study?
    Does the secret way go both directions?
    Is the passage open to everyone?
    Can I use the trapdoor?
    Where does the secret passage in the kitchen go?
    Bob just went from the kitchen to the study without rolling, is that legal?
    Cy's zipped from one corner of the board to the other, can he do that?
    Ann rolled, didn't like it, and took the passage instead, is that allowed?
    Dee came through the tunnel and asked straight away, can she?
    Remind me how the secret passages go.
    Remind me where the lounge tunnel comes out.
    Explain the shortcuts between the corners.
    Tell me which rooms are joined up underground.
    List the secret passages.
    I forget which room the conservatory hooks up with.
    I don't understand the secret passage thing.
    I'm in the study and there's a little staircase drawn here, what does it do?
    There's an arrow in the corner of the kitchen, what's that about?
    If I go down the hatch in the lounge, where do I pop up?
    What's at the other end of this passage?
    Where will the secret door spit me out?
    Is there a back way into the study?
    Is there a sneaky way across the board?
    Can you teleport between the corner rooms?
    Do the corners link to the opposite corners?
    Is the passage free or does it cost a roll?
    Do I need to touch the dice if I'm taking the shortcut?
    Can I slip through the passage and then roll as well?
    I've only just walked into the conservatory, can I go down the passage on the same go?
    Can Bob keep shuttling back and forth through the passage every turn?
    Is there a limit on how often you use the tunnel?
    Is the passage one-way?
    Do I need the kitchen card to use its passage?
    Can Mustard use the secret stairs to get to the lounge?
    I want to go down the secret hole, how do I do it?
    Where does the magic tunnel go?
    Can my person go under the house to the other side?
    How come she gets to go in the secret bit?
    Do all the rooms have a hidden door or only some?
    I'm in the dining room, any hidden routes from here?
    What's the story with these tunnels?
    Talk me through taking the passage.
    Does the underground route replace my throw?
    For using the secret path, dice is needed?
    Cy reckons the passage from the study goes to the ballroom, is he right?
    How do secret passages work?
    How do I use the secret passage?
    What's a secret passage?
    What are the secret passages for?
    Explain the secret passages.
    What's the rule for the passages?
    Where are the secret passages?
    Which rooms have secret passages?
    Where do the passages go?
    Where does this passage lead?
    How many secret passages are there?
    Which corners are connected?
    Where does the kitchen passage go?
    Where does the secret passage from the study lead?
    Where can I get to from the lounge by the passage?
    Where does the tunnel in the conservatory come out?
    Is there a secret passage in the library?
    Does the ballroom have a passage?
    Has the hall got a secret way out?
    What's the study connected to?
    Which room links to the lounge?
    I'm in the kitchen, where would the passage take me?
    Is there a passage to the conservatory?
    Any shortcut from the billiard room?
    Does the kitchen passage go to the study?
    Can I take the passage from the lounge to the kitchen?
    Does the conservatory one come out in the lounge or the study?
    Do I have to roll to use the secret passage?
    Do you take the passage instead of rolling?
    Can I roll and use the passage too?
    Can I still take the passage if I've already rolled?
    Does the secret passage count as my move?
    Does using the passage take your whole turn?
    Can I suggest after taking the secret passage?
    When can I use a secret passage?
    Am I allowed to use the passage now?
    Can anyone use the tunnels?
    Do the passages go both ways?
    Can I come back through the passage next turn?
    Do I need a special number for the secret passage?
    What are these stairs in the corner?
    How does the trapdoor thing work?
    From study the secret way is going where?
    How do I go in the secret tunnel?
    Um, the shortcut in the corner, where's that go?
    The kitchen one comes out in the study, doesn't it?
    The conservatory and the lounge are joined, right?
    I'm in the corner room and there's an arrow, where does it take me?
    I want the shortcut across the board, do I need to throw for it?
    You don't roll if you take the tunnel, do you?
    I've just walked into the study, can I go straight down the passage?
    Bob went from one corner right to the other, how's he allowed to do that?
    The secret passage works both ways, yeah?
    I've popped out in the lounge from the passage, can I ask now?
    Do I need a special number to take the shortcut?
    I'm in the kitchen, where does this tunnel come out?
    Which rooms have the secret passages?
    The lounge one goes to the conservatory, doesn't it?
    What are these little stairs in the corners?
    I want to take the shortcut to the study, do I have to roll something?
    I already rolled, can I use the secret passage instead?
    How do you use the secret passage?
    I came through the passage, do I still get a guess?
    After the tunnel can I make a suggestion right away?
    Does the secret passage count as a step?
    Where do the secret passages go on this board?
    Is there a quick way from the study over to the kitchen?
    Does the library have a secret passage?
    Do I get to roll as well after I go down the passage?
    There's a trapdoor drawn in the kitchen, can I use it?
    How come she teleported to the conservatory?
    If I go underground to the study, is that my whole move?
    Can I roll and do the passage on the same go?
    How do the tunnels work?
    I'm in the kitchen and there's a little staircase in the corner, where does it go?
    I just took the shortcut to the study, can I make a guess now?
    Which rooms have the secret way?
    I already rolled and didn't like it. Can I take the tunnel instead?
    Bob just zipped from the lounge clear across to the conservatory, how'd he do that?
    Does the trapdoor go both directions?
    I came through the tunnel last turn, can I go right back through it?
    I only just walked into the lounge, can I use the passage now or is that next turn?
    Is there a tunnel from the library?
    I'm in the study and I want the conservatory, does the secret door go there?
    Can I roll after I come out the other end?
    Ann keeps teleporting between the corners. Is that a real rule?
    What's the arrow in the corner room for?
    I'm in the hallway near the kitchen, can I take the tunnel from here?
    I want to go in the sneaky hole! When can I?
    Grandma's starting her turn in the conservatory, can she skip the dice and go underground?
    Where do I pop out if I go down from the lounge?
    Dad says you need doubles for the secret passage, do you?
    I'm in the kitchen, where does the tunnel come out?
    How do the secret tunnels work?
    I've already thrown and it was rubbish, can I take the tunnel instead?
    Do I need to roll to use the shortcut?
    I came through from the lounge to the conservatory, can I ask my question straight away?
    Which rooms have the hidden stairs?
    Bob's just vanished from the study and popped up in the kitchen, how did he do that?
    I've only just walked into the lounge, can I go down the trapdoor this same go?
    Does the tunnel go both ways?
    There's a little staircase drawn in this corner, what's it do?
    I'm in the library, is there a secret way out of here?
    Can you get from the study to the conservatory underground?
    I took the tunnel last go, can I take it back again this go?
    Is going through the secret way instead of my throw or as well as?
    I want to go in the secret hole, when am I allowed?
    Dad says you need a double for the passage, do you?
    What's the conservatory joined up to?
    I've come out the other end of the tunnel, do I get to throw now as well?
    I need the study and I'm sat in the opposite corner, is there a sneaky way across?
    Nan's stood in the hallway next to the kitchen, can she use the underground bit from there?
    How come Mum got to jump right across the board?
    How did Dad get all the way over there without rolling?
    Why was she allowed to hop to the opposite corner?
    He just teleported across the board, is that allowed?

corridor:
  title: A turn that reaches no {room}
  words: corridor hallway
  text:
    - If you reach no {room}, stay where you stopped, and go on from there next turn.
    - accuse_from anywhere: You can suggest only in {a_room}, so your turn ends, unless you accuse.
      else: You can suggest only in {a_room}, so your turn ends.
  asks: |
    What if I don't reach a room?
    I didn't roll enough to get in, what happens?
    What happens if I end up in the hallway?
    Can I stop in the corridor?
    Is my turn over if I don't get to a room?
    Do I just wait in the hallway till next turn?
    Is it normal to have a turn with no guess?
    I'm one short of the door, is that my go finished?
    Do I go back if I can't make it to a room?
    Do I do anything if I'm between rooms?
    Do I have to get to a room every turn?
    What if my roll's too low to get anywhere?
    I finished my move in the corridor, is that it?
    I'm stuck in the hallway, does my turn just end?
    What happens when you don't make it into a room?
    I only got a three and can't reach anything, what then?
    Do I stay out here on the squares until next time?
    If I land between rooms, what can I do?
    Is it okay to end a turn outside the rooms?
    My roll ran out before the door, is my go over?
    Do I lose my turn if I can't get in anywhere?
    So nothing happens if I stop in the hallway?
    Do I pass the dice if I'm not in a room?
    Can I finish my move on an ordinary square?
    I couldn't reach a room, does play just move on?
    I rolled a two and I'm nowhere near a room, is that all I get to do?
    I've ended up between rooms, so I don't get a question, do I?
    I couldn't reach anywhere, can I have a guess anyway?
    If you finish in the hallway your go just ends, right?
    I'm still out on the squares, am I allowed to ask something?
    I fell short of the door, do I just wait there till next time?
    I didn't make it to a room, do I still get a guess?
    I'm stuck out in the corridor so that's my go over, is it?
    Can you ask a question from the hallway?
    I only got a three and I'm in the middle of nowhere, can I ask anyway?
    I'm one square short of the door, that's close enough to guess, right?
    I'm just on a normal square, is there anything I can do there?
    I rolled a three and didn't make it anywhere, what now?
    What if I don't get to a room?
    I'm stuck out in the hallway, is my turn just over?
    Do I go back to where I started if I come up short?
    I ran out of steps between the hall and the lounge. Do I stay there?
    Does anything happen on these plain squares?
    I didn't reach the kitchen, do I keep going from here next time?
    Is it okay to end a turn in the hallway?
    Cy's two spaces from the library and out of moves, does he get to do anything?
    No room is close enough for my roll, so do I just go partway?
    That's it? I move four squares and I'm done?
    I landed in the middle of nowhere, do I pass the dice?
    Where does my guy wait if he doesn't get inside?
    Grandma ended up just outside the door. Is it Bob's turn now?
    That's the second turn I've spent just walking, is that normal?
    Do I get another roll if I didn't reach a room?
    I was left in the hallway last time, where do I count from?
    Ann fell short of the study, does she leave her piece there or take it back?
    What do you do when you stop between rooms?
    I got a lousy roll and I'm still out on the tiles, is there anything else to my turn?
    I only threw a three and I'm nowhere near a room, what now?
    What if you don't make it to a room?
    I'm stranded in the hallway, is that my go finished?
    Do I just stay on this square till next time?
    I didn't reach the library, do I have to go back where I came from?
    My little man's stuck in the middle of nowhere, does he get to do anything?
    Is it okay to finish out on the squares?
    I've fallen one short of the kitchen, so do I just pass the dice on?
    I stopped in the passageway last go, do I carry on from there?
    Does anything happen when you land between rooms?
    That's two goes running I've not got in anywhere, is that normal?
    I could not reach any room, so my chance is wasted?
    Nan's run out of steps outside the lounge, where does she leave her counter?
    Must you end up in a room every go?
    I've counted my five and I'm on a plain square, is that it?
    Snake eyes, and I'm barely out the door, do I just sit here?
    What do you do when your throw's too small to get anywhere?
    Bob's halfway to the ballroom, does he wait there or go back to the start?
    I'm left standing out on the landing like a lemon, is there any more to my turn?
    So a low throw just means no room and next person, does it?
    Can I still do a guess?
    I didn't reach a room, can I still guess?
    I rolled too low to get anywhere, do I still get to ask?
    Can I still have a guess from out here?
    Is that it? Do I not get to ask owt?
    Is that all? Don't I get to ask anything?

stay:
  title: Staying in {a_room}
  words: same room again leave
  text:
    - You suggest on entering {a_room}, so you cannot stay there and suggest again. Leave, and come back on a later turn.
    - suggest_when_called and not pawns: Only if someone's suggestion moved you there may you suggest without moving.
  asks: |
    Do I have to leave the room before I can ask again?
    Can I skip rolling and guess again where I am?
    I guessed here last turn, can I do another without moving?
    Do I have to move out every turn to suggest?
    Can I remain in the kitchen and make another suggestion next turn?
    Do I need to go out and in again to guess here twice?
    Must I move on my turn if I'm already in a room?
    Can I stay in the same room and ask again?
    Bob just asked from the kitchen again without moving, is that legal?
    Cy hasn't budged from the library in three rounds and he keeps guessing, can he?
    Ann's camped out in the lounge, doesn't she have to shift?
    Dee stepped out of the hall and right back in, does that count?
    Remind me whether I have to leave before asking again.
    Explain the rule on sitting in one room.
    Tell Bob whether he can stay in there.
    I'd like to know if I can stop where I am this turn.
    I walked into the study last go and I'm not done with it, can I stick around?
    I'm happy in the ballroom, do I have to clear out?
    Can I sit tight and have another crack?
    Can I hang about in here for another question?
    Can I hole up in the conservatory for a few turns?
    Can I stand my ground and suggest again?
    Is squatting in a room against the rules?
    Do you get kicked out of a room after one guess?
    Am I forced to move on every go?
    Is it one question per visit?
    Do I need a fresh room each turn?
    Can I do back-to-back suggestions from the billiard room?
    Can I forget the dice and ask from the same spot as last time?
    I don't fancy rolling, can I just ask from here again?
    Do I have to vacate the room?
    Can I keep milking this room turn after turn?
    Can Peacock stay in the dining room and ask a second time next go?
    I don't want to go out, can I stay in and do another guess?
    Can my person live in the kitchen?
    Why do I have to come out, can't I stay?
    He's always in the same room and it's not fair, is he allowed?
    Mum says I've got to leave and come back in, is that true?
    We always let people stay put at home, is that the real rule?
    Gran's set up shop in the library, is there a rule about that?
    Is moving compulsory if I'm already in a room I want?
    I came in here myself last round, does that still let me suggest this round?
    Does a whole turn have to go by before I go back into the lounge?
    Staying put and asking again, yes or no?
    Can I bide here another turn?
    Every chance I have to change the room, or I can remain?
    What's to stop me parking in the study all night?
    If I never leave, can I keep asking?
    Can I stay in the room?
    Can I stay in the same room?
    Can I just stay here?
    Can I stay where I am and suggest again?
    Can I stay put and make another guess?
    Am I allowed to stay in the library?
    Can you remain in a room for two turns?
    Can I suggest in the same room twice in a row?
    Can I ask from this room again next turn?
    Can I use the same room as last turn without leaving?
    Do I have to leave the room?
    Do I have to leave the room every turn?
    Must I go out before I can suggest here again?
    Do you have to leave and come back?
    Do I need to go out and in again to ask?
    Do I have to move on my turn?
    Do I have to roll if I like this room?
    Can I skip rolling and stay in here?
    Can I not move and just guess?
    What if I don't want to leave the room?
    How long can you stay in a room?
    How many turns can I sit in one room?
    Is there a rule against staying in the same room?
    What's the rule about staying put?
    Is camping in a room allowed?
    Can Bob just sit in the kitchen all game?
    Cy's been in the study for three turns, is that allowed?
    Doesn't Ann have to leave before she asks again?
    She hasn't moved since her last guess, can she guess there again?
    You can't stay in the same room, can you?
    You have to come out first, don't you?
    Can I go out and come straight back in?
    Can I leave and re-enter on the same turn?
    Can I pop out one door and back in the other?
    When can I suggest in this room again?
    How soon can I come back to the same room?
    I suggested here last go, can I do it again without moving?
    I'm still in the lounge from my last turn, may I ask again?
    Do I have to visit another room before I use this one again?
    Is it compulsory to come out of the room?
    I can rest in the same room and ask again?
    Do I have to go out? I like it in here.
    Could I, um, just not go anywhere and ask again?
    May I linger here for a second round of questions?
    Am I grand to stay in here another go?
    I like it in the library, can I stop here and guess again next go?
    Dad hasn't moved for three goes and he keeps asking, is that allowed?
    You can't just sit in one room all game, can you?
    I asked in here last time, do I have to go out and come back?
    I was in the lounge last go, can I just stay put and ask again?
    Mom's been camping in the kitchen for three turns, can she keep guessing there?
    Do I have to leave the room before I can ask in it again?
    I'm comfy in the kitchen, must I shift?
    Can I nip out the door and straight back in to ask again?
    I'm still in the kitchen from last turn, can I just guess again?
    I like it in the library. Can I stay and keep asking?
    Can I skip rolling and guess from the same room again?
    Bob's been sitting in the study three turns guessing every time, is that legal?
    I want another go at the lounge, do I have to walk out and come back?
    Can I step out the door and right back in on one roll?
    I walked in here myself last round and I've got more questions, may I stay put?
    How soon can I guess in the ballroom again?
    Grandma hasn't budged from the conservatory and wants to ask again. Can she?
    I rolled badly so I'd rather not leave, do I still get a guess in here?
    Can you guess in the same room two turns in a row?
    I already asked about the hall on my last go, do I need to find a different room now?
    Mom says I have to get out before I can ask anything else, is that true?
    I'm pretty sure it's this room, so can I park here and work through the weapons?
    Why can't I just stay where I am and ask?
    Dee went out one square and straight back into the dining room to guess again. Does that count?
    Nobody moved me, I've just been here since my last guess, do I get a new one?
    If I don't move, do I still get to ask?
    I'm still in the kitchen from last go, can I just ask again?
    I like it in the library, can I stop here and have another guess?
    Dad's been camped in the lounge for three goes asking away, is that allowed?
    Can you skip your throw and ask from the same room?
    I walked into the study last time and I'm not finished with it, what do I do to ask here again?
    Could I step out the door and straight back in on the one throw?
    How soon can I come back to a room I've just asked in?
    My legs are tired, can my man stay in the ballroom and keep guessing?
    I'm sure it's the conservatory, so can I sit tight and work through the weapons?
    Is it allowed to remain in the same room and ask every chance?
    I've thrown a two and it gets me nowhere, can I stay put and ask in here instead?
    Ann says I have to go out before I can use the hall again, is she right?
    Can you do the same room two goes on the trot without moving?
    Nobody dragged me here, I came in myself last go, so can I ask without shifting?
    Why can't I just stay where I am and guess again?
    Nan hasn't budged from the dining room since she walked in, can she keep having questions?
    It's a pain going out and in again, do I really have to?
    Is camping in a room a thing?
    I had my guess in the billiard room last round, do I need a different room for the next one?

called:
  title: Being called to {a_room}
  words: moved dragged pulled summoned
  text:
    - pawns: In this box the pawns are not {suspects}, so a suggestion moves nobody's pawn.
      else: When a suggestion names your character, your pawn must go to that {room}, and does not go back.
    - suggest_when_called and not pawns: On your next turn you may suggest there without moving, or roll and leave as usual.
      not pawns: On your next turn you must move before you suggest.
  asks: |
    Someone moved my piece into their room, can I guess there on my turn?
    Do I have to go when someone names my character?
    Can I refuse to be moved?
    Why did my pawn get moved?
    I got called to the lounge, do I have to roll?
    Do I have to suggest in the room I was dragged to, or can I leave?
    Does my piece go back after they've asked?
    I was summoned to the study, what are my options next turn?
    Can I take the secret passage from the room I was pulled into?
    Do I start my next move from the room they put me in?
    How come my piece is in the kitchen now?
    Why have I been moved to the study?
    Why did she pick up my pawn?
    Somebody named me and now I'm in the hall, what does that mean for my turn?
    He suggested my character, do I really have to move there?
    Since I was brought here, can I guess without rolling?
    I've been sent to the ballroom by her guess, can I use it?
    After being moved by a suggestion, must I leave and come back in?
    Do I go back to where I was after being called in?
    Can I roll and walk out if I got pulled in?
    My pawn was shifted by somebody's guess, can I ask from there only?
    Who moved my guy, is that part of the game?
    My piece got moved by her suggestion, so can I ask from here?
    I got put in the lounge by his guess, what are my choices?
    Bob just got pulled into the kitchen and now he's suggesting without rolling, is that legal?
    Cy put his pawn back in the corridor after Ann named him, can he do that?
    Ann named my character and now I'm in the lounge, can I ask from here?
    Dee's guess landed me in the ballroom, so what can I do on my go?
    Remind me what happens after somebody drags you into a room.
    Explain my options now I've been summoned.
    Tell Cy whether he can guess from where he got dumped.
    I need to know if I go back after being called in.
    I'm Plum and I've been whisked off to the study, do I get to use it?
    I got kidnapped to the conservatory, can I make the most of it and suggest?
    They've carted me across the board, do I have to walk all the way back?
    I've been hauled in for questioning, do I get a question of my own from here?
    I was minding my own business and got teleported, where do I go from?
    I ended up in the hall through no fault of my own, may I guess here?
    It wasn't my idea to come to the library, does it still count for a suggestion?
    Someone else put me in here, so can I skip the dice and ask?
    Is it a free ride if somebody calls you into the room you wanted?
    Is being moved permanent or just for that guess?
    Do you snap back to your old spot once the suggestion's done?
    Does Scarlett go home after she's been called to the dining room?
    Mustard got fetched to the kitchen last round, can his player suggest there now?
    I've been moved twice since my last go, which room do I play from?
    Bob says I must roll even though he dragged me here, is he right?
    I don't want this room, I was brought here, can I just roll and go?
    I was two squares from the study and she yanked me away, do I really lose my place?
    He took my person and put it in his room, can I have a guess in there?
    She stole my piece for her guess, does it come back?
    I didn't want to come here, Daddy made me, do I have to stay?
    When I get magicked to a room, can I ask in it?
    Ann was dropped in the billiard room by my suggestion, does she need to go out and in again?
    Does getting named give you the right to ask in that room?
    Does the no staying rule apply if you were pulled in?
    I was lifted out of the corridor on Cy's go, do I set off from the new room?
    Been dragged in, roll or ask?
    Having been roped into the lounge by Dee, am I entitled to a suggestion?
    Gran's piece got moved while she was out, does she play from there?
    What's the deal when you get sucked into someone else's room?
    Due to his guess my token came here, now I can guess from here?
    After I'm called over, is my next turn from the new place?
    Can I take advantage of being brought here and ask without moving?
    I got moved here, can I suggest?
    I was moved into this room, can I make a suggestion here?
    Can I suggest in the room I was moved to?
    Can I guess here if someone pulled me in?
    I got dragged in here, can I ask without rolling?
    Bob moved me to the library, can I suggest there?
    Ann called me into the kitchen, can I just stay and guess?
    If someone suggests me, can I use that room on my turn?
    If you get pulled into a room, do you get to ask there?
    Since I was brought here, may I suggest straight away?
    I was summoned to the study, can I make my guess from it?
    Do I have to roll if I was moved here?
    Do I need to leave first if somebody else put me here?
    I didn't walk in, I was moved, does that count?
    Does being dragged in count as entering the room?
    Can Cy suggest there, since Dee's guess moved him?
    She got pulled into the hall, can she ask from there?
    Do I get a free guess after being moved?
    Can I stay in the room someone's suggestion put me in?
    What happens when I get moved by a suggestion?
    What can I do after being pulled into a room?
    What's the rule when your piece gets dragged somewhere?
    Someone moved my pawn, what do I do on my turn?
    What are my options if I've been called into a room?
    Do I go back to where I was?
    Do I go back afterwards?
    Do I get to move back after being suggested?
    Does my piece return to its old square?
    Can I put my pawn back after her guess?
    Am I stuck here now that he's moved me?
    Do I stay here after being dragged in?
    Does Bob go back to the corridor once my suggestion's over?
    I was nearly at the lounge, do I get my place back?
    Do I start my turn from here or from where I was before?
    Where do I roll from after being moved?
    Do I carry on from the room I was taken to?
    Must I suggest here because I was moved here?
    Can I roll and leave instead if I got pulled in?
    Do I miss a turn for being dragged into a room?
    They shifted my token to this room, can I ask from here itself?
    Another player has brought me here, I can make question?
    Mummy moved my person, do I get to go back?
    So, er, I got yanked in here, do I just, can I guess?
    Having been hauled to the ballroom against my will, may I at least suggest in it?
    You all keep moving me, can I use the room or not?
    Does my pawn have to go when she names it?
    Can I refuse to let my piece be moved?
    Bob said Miss Scarlet and I'm Miss Scarlet, must I go to his room?
    They named my character, so I get pulled in there, do I?
    I was almost at the door and she's moved me, can I refuse?
    I've been hauled into the ballroom, do I go back afterwards?
    Gran's guess put me in the study, so I can ask here without rolling, right?
    He's guessed Professor Plum, which is me. Does my piece have to move?
    She said Colonel Mustard and that's me, do I have to go to the kitchen?
    I was nearly at the study! Is he allowed to just yank my guy across the board?
    Uncle Raj dragged me to the hall, do I get to go back where I was?
    I got pulled into the library by Mum's guess, can I just ask from here?
    Someone dragged me in here, do I still have to roll?
    Since Papa moved me to the kitchen I can suggest without throwing, correct?
    Oi, why's my piece being moved when it's not even my go?
    I never walked in here, I was summoned. Does that count for making a guess?
    I've been kidnapped to the billiard room, do I have to roll to guess here?
    Every time I get near the hall Dad calls me away, can he keep doing that?
    She named me, do I really have to leave my room?
    Bob guessed me and now I'm in the kitchen, do I get to go back?
    I got dragged into the study, can I guess there on my turn?
    Do I have to go when somebody names my guy?
    I was almost at the library and Ann pulled me away! Can I say no?
    Mom moved my piece to the lounge with her guess, do I have to roll next turn?
    What happens to me when my character gets guessed?
    I didn't want to be in the ballroom, can I just roll and leave when it's my go?
    Dad keeps summoning me across the board. Where do I start my next turn from?
    Do you get a free guess if someone else brings you into a room?
    I'm Mustard and Dee just said Mustard in the hall, so do I have to go there?
    My turn's here and I'm in a room I never walked to, what are my options?
    Can I return to my old spot after their guess is done?
    Cy's upset because his guy got yanked to the conservatory. Does he really have to stay?
    Grandma got called into the dining room, does she need to go out and in again before asking?
    Am I forced to guess in the room I got pulled into?
    Hey, why's my piece in the billiard room, can they just take me like that?
    Somebody suspected me last round and put me here, may I ask without moving?
    After being brought in for questioning, do I roll or not?
    I've been kidnapped to the kitchen twice now, do I at least get to guess from there?
    Is there any way to refuse being moved by a guess?
    Bob's just dragged me to the kitchen, do I have to go?
    I got pulled into the library, can I ask from here on my go without throwing?
    Do I go back to where I was afterwards?
    I was one step from the study and now Mum's said my name, do I really lose my place?
    Can you refuse to be summoned?
    Dee hauled me into the lounge and I don't want it, can I just throw and leave?
    What happens to me when somebody picks my character?
    It's my go and I'm only in the ballroom because Dad put me there, what are my choices?
    They keep taking my little man away, is that allowed?
    Ann called my Plum to the hall, must I go out and come in again before asking?
    If you're fetched into a room, do you get a free question there next go?
    Cy's yanked me right across the board, where do I start from now?
    I'm Mrs Peacock and I've just been named in the conservatory, do I have to shift?
    Does being brought in by someone else count as going in?
    Nan was whisked off to the dining room, does she have to make her guess there next turn?
    That's the third time Bob's kidnapped me, can't I stay where I am?
    I've been carted off to the billiard room, which suits me grand, can I use it when my go comes?
    Am I stuck there once someone's moved me?
    I went to the loo and my counter's in the study because Ann suspected me, do I put it back?
    After getting dragged somewhere, do I still have to roll?
    Now somebody's shifted my red one. Where have I got to?
    Who's moved my piece?

centre:
  title: The middle of the board
  words: centre center stairs cellar
  text:
    - accuse_from centre: The centre of the board is where you go to accuse. It has no card, so you cannot suggest there.
      board master-detective: I know of no rule for the middle of this board. You need not go there to accuse.
      accuse_from any-room: The middle of the board has no card, and you need not go there. You accuse from any {room}.
      else: The middle of the board has no card, and you need not go there. You may accuse from anywhere.
  asks: |
    What's the middle of the board for?
    What's the room in the centre?
    Can I go into the middle?
    Is the staircase in the middle a room?
    Can I suggest in the centre?
    Why would I go to the middle?
    Is there a card for the cellar?
    What's that bit in the centre with the stairs?
    Does the centre count as a room?
    Can I make a guess from the middle space?
    What happens in the middle of the board?
    Do I ever need to go to the centre?
    What's the big space in the middle?
    Is the centre one of the rooms I can guess?
    What's the point of the middle bit?
    Why is there a room in the middle with no card?
    Do you do anything on the stairs in the centre?
    What do you go into the centre for?
    There's a staircase in the middle of the board, can I go there?
    The middle bit isn't a proper room, is it?
    I've walked to the centre, what can I do here?
    What's that bit in the centre of the board for?
    I've got it solved, do I have to get to the middle first?
    What's the big space in the center for?
    I can't find the middle room on my pad, is there a card for it?
    The folder's lying in the center, so do I need to walk my guy over to it?
    Does the staircase in the middle count as one of the rooms?
    At Dee's house you have to reach the center to accuse. Is it like that here?
    Could the murder have happened in the middle part?
    Bob's heading for the center of the board, is there any point?
    We used to call that middle bit the cellar, do we ever need to go there?
    Cy thinks the middle is the finish, like in Trivial Pursuit. Is it?
    I've visited everywhere but the center, am I missing a clue?
    Is there anything special about the middle of the board?
    Grandma says final answers get made on the stairs in the middle, do they?
    Nobody's gone in the center all game, are we forgetting something?
    There's a big bit in the middle of the board, what's that for?
    Is the middle a room?
    I've landed in the centre, can I ask a normal question here?
    I can't find the middle bit on my pad, is there a card for it?
    Why would anyone go to the middle?
    Dad's heading for the centre looking smug, what happens there?
    Could the murder have been in the middle part?
    I want to say Plum with the rope in the middle, can I?
    What do you do on the staircase in the centre?
    Nan calls the middle the cellar, does it count as one of the places?
    I'm passing right by the centre, is there any use in going in?
    Does anyone hold a card for the centre?
    We've been ignoring that middle square all game, does it do anything?
    Bob's stood in the centre asking who's got the dagger, can he ask from there?
    What is the purpose of this centre portion?
    The middle's the nearest thing to me, will it do as a room for a guess?
    I make it ten rooms with the middle one, or does that not count?
    Is the bit in the middle just decoration?
    My man wants to go in the big middle box, what does he get to do in it?
    Cy says the centre's special, what's special about it?

suggest:
  title: Making a suggestion
  words: guess ask question
  settles: order must-suggest
  text:
    - On entering {a_room}, you may make one suggestion, of any {suspect}, any {weapon} and that {room}.
    - everyone_shows: Every player who holds one of them shows you one, in secret.
      else: The first player round from your left who holds one of them shows you one, in secret.
  asks: |
    How do I make a suggestion?
    What do I say when I get in a room?
    What three things go in a guess?
    How does guessing work?
    What happens when I enter a room?
    When can I make a suggestion?
    Can I name two suspects in one guess?
    Can I ask about just a weapon?
    What's a suggestion for?
    How do I find out what cards people have?
    How do I ask a question?
    What do you do once you're in a room?
    What do I have to say when I guess?
    Which three things do I name?
    What's in a suggestion?
    What happens once I've made a suggestion?
    What do you say to make a guess?
    How do I word a suggestion?
    Do I say a person, a weapon and a room?
    What does suggesting do?
    What does it mean to make a suggestion?
    I'm in a room, how do I ask about cards?
    What are the three things I'm meant to name?
    What three things do you have to say in a room?
    Which things do I need to say when I ask?
    Ann only named a suspect and no weapon, does that count as a suggestion?
    Dee's trying to guess during my turn, is that allowed?
    Remind me how suggesting goes.
    Explain the asking part to Gran.
    Talk me through making a guess.
    Tell me what a suggestion needs to have in it.
    Give me an example of a suggestion.
    I don't understand what a suggestion is.
    I've made it into a room, so how do I ask people things?
    Right, I'm in the kitchen for the first time, how does the questioning work?
    What are the ingredients of a suggestion?
    How many things do I name when I ask?
    Is it always a person, a weapon and a place?
    Can I leave the weapon out of my guess?
    Can I ask for Plum and Mustard in the same suggestion?
    Could I ask about only the rope and nothing else?
    Does a suggestion have to have all three parts?
    How do I do a guess?
    When is it the bit where I say who I think it is?
    How do I ask if they've got the cards?
    How do I get people to show me their cards?
    What do you get out of making a suggestion?
    At what point in my go does the guess come?
    How do I go about grilling the others?
    What is the procedure for putting a suggestion?
    How do suggestions work?
    How do you suggest?
    What is a suggestion?
    What's the point of a suggestion?
    Explain suggestions.
    What are the rules for suggesting?
    What goes into a suggestion?
    What do I have to name in a suggestion?
    Do I need both a person and a weapon?
    Can I ask about just one card?
    Can I name two weapons in one suggestion?
    When do I get to guess?
    When are you allowed to ask about cards?
    Can I suggest as soon as I walk in?
    Do I suggest before or after moving?
    Can I suggest on somebody else's turn?
    Can I make a suggestion on my first go?
    How I make the question to the others?
    How do I do the asking bit?
    Er, how does the, the suggesting part go?
    How does one put forward a theory in this game?
    I've got into a room at last, how do I ask my question?
    Gran's reached the kitchen, what is she supposed to say?
    I'm in the hall now. How does the guessing work?
    So I say a person and a weapon and this room, right?
    Once you're inside a room, what do you get to do?
    Dee's made it to the study, how does she make a guess?
    I'm in. Do I name just a person, or a weapon as well?
    I've made it to the library. How do I do the guessing thing?
    What all do I have to say in a suggestion?
    Nana's got into the lounge, what does she do now she's in a room?
    Okay I'm through the door, what's the thing you say?
    What three things do I have to come out with when I ask?
    I made it into the library, now what do I say?
    How do I make a guess?
    I'm in a room finally, so how do I ask about cards?
    What three things do I name when I ask?
    Cy just got to the kitchen and doesn't know how to ask. Can you help him?
    Do I ask about a person and a weapon at the same time?
    I want to find out who has the rope, how do I go about it?
    I only care about the weapon, do I still have to name a person too?
    Everybody says so-and-so with the something when they walk in a room. What's that about?
    Can I ask about two weapons in one guess instead of a person?
    I'm in the lounge and I suspect Plum, how do I put it?
    Grandma has reached the ballroom, what does she get to do in there?
    I've never done the guessing part, how does it go?
    What's the point of going into rooms?
    Bob only said Mustard and nothing else. Is that a whole guess?
    I just stepped in the study, do I get to ask something?
    How do you get clues?
    I've got a little theory I'd like to test now that I'm in the hall, what's the procedure?
    I've made it into the kitchen, now what do I say?
    How do you ask a question?
    I'm in a room at last, what happens now?
    What do I have to put in my guess?
    I'm in the library and I want to find out about the rope, how do I go about it?
    Do I name a person and a weapon both?
    Everyone keeps saying so-and-so with the whatsit, how does that bit work?
    I have entered the ballroom, what is the procedure for asking?
    Can I ask about just the weapon?
    My little man's in the lounge, is this when I get to guess?
    How do I get to see other people's cards?
    Nan's reached the study and gone quiet, can you tell her how to put her question?
    I'm torn between Plum and Mustard, can I put two people in the one guess?
    What's a suggestion when it's at home?
    I've got in the hall and I haven't a notion, what three things do I call out?
    Dad says now I do some detecting, what's he mean I do in this room?
    Is there a proper way of wording your hunch?
    I've rocked up in the conservatory, so how do I quiz this lot?
    I've never done the asking part, can you walk me through it?
    What do you get to do once you're through the door?
    Sorry, I've lost the thread a bit, when it's my go in a room, what are the three things I'm meant to ask for?

must-suggest:
  title: How often you may suggest
  words: optional twice once have to
  text:
    - You may make one suggestion each time you enter {a_room}, and only one in a turn.
    - You never have to, and there is no limit over the game.
  asks: |
    Do I have to make a suggestion when I go in a room?
    Can I go in a room and not guess?
    How many suggestions do I get in a turn?
    Can I make a second guess on the same go?
    Is there a limit to how many suggestions I can make in a game?
    Can I skip the suggestion?
    Must I ask something every time I'm in a room?
    How many guesses do I get each turn?
    Can I ask again straight away if I didn't learn anything?
    Is guessing compulsory?
    Can I run out of suggestions?
    Am I forced to suggest?
    Am I required to guess on entering?
    Can I just walk in and say nothing?
    Can I do two suggestions if the first one gets answered?
    How many times can I ask in one go?
    Is it one question a turn?
    Do I get unlimited suggestions over the game?
    Is it a must to suggest in every room?
    Can I pass on guessing this time?
    Bob just made two suggestions in one go, is that legal?
    Cy walked into the library and didn't ask anything, can he do that?
    Bob showed me one already, do I get a follow-up question?
    Do I get a second bite at the cherry on the same turn?
    Do suggestions ever run out?
    Is it one guess and then you're done for the turn?
    Am I obliged to ask something just because I came in?
    I've nothing I want to ask, can I give the suggestion a miss?
    Do I have to make a suggestion?
    Must I suggest when I enter a room?
    Is suggesting optional?
    Am I allowed to skip the suggestion?
    Does Bob have to ask something now he's in?
    How many suggestions can I make?
    How many guesses do I get per turn?
    Can I suggest twice in one turn?
    Is it only one suggestion a go?
    Do I get another guess after someone shows me a card?
    Is there a limit to suggestions in a game?
    Suggestion is compulsory or what?
    I'm only passing the time in here, do I have to make a guess?
    I've gone in the lounge but I don't want to ask anything, must I?
    I already know about this room, can I skip my question?
    You don't have to suggest if you don't want to, do you?
    Bob's had one guess and now he wants another, can he?
    It's only one question a go, isn't it?
    I learnt nothing from that, do I get a second guess?
    She's made two suggestions in one turn, that's not allowed, is it?
    I'm in a room but I can't think of anything, is guessing optional?
    I'm in the dining room but I've nothing to ask, do I have to guess?
    Is it compulsory to make a suggestion every time you go in a room?
    That didn't help at all, can I have another guess this turn?
    How many suggestions do I get per go?
    He's asked twice now on the same go. That's not on, is it?
    Can I keep asking until somebody shows me something?
    I've come in here only for the passage, do I still need to guess?
    I'm in the kitchen but I've got nothing to ask, do I have to guess?
    That guess didn't help at all, can I do another one right now?
    Can I go in a room and not say anything?
    I've made like ten guesses already. Do they run out?
    Is there a limit on how many times you can ask in a game?
    Bob just asked twice in one turn, is that allowed?
    I'm only in the lounge for the tunnel, can I skip the question?
    Is guessing optional?
    I don't want to give away what I'm thinking, may I pass on asking?
    Do I get a guess every single time I enter a room?
    Ann showed me one I'd already seen, so do I get a second question?
    Mom says I must guess because I'm in a room. Must I?
    Should I be saving up my room guesses, or are they unlimited?
    Cy's feeling shy and doesn't want to ask, can he just end his turn?
    I asked about the rope and now I'd like to ask about the wrench too, same turn, okay?
    Grandma walked in the study and handed over the dice without guessing, is that fine?
    Can I keep asking until I get something good?
    I've guessed on every turn so far, am I going to hit a maximum?
    I'm in the hall but I've nothing to ask, do I have to?
    Can I skip the guessing bit?
    That told me nothing, can I have a second question this go?
    How many guesses do you get in a turn?
    I've asked loads already, is there a limit for the whole game?
    I only came in the kitchen for the tunnel, must I say something?
    Is asking compulsory every time we enter?
    Bob's firing off three questions in a row, isn't it just the one?
    Can you run out of suggestions?
    I'm shy, can I go in the room and not say anything?
    I don't want to give away what I'm thinking, may I keep quiet this time?
    Do you get a question every single time you go in somewhere?
    Nan's saving her guesses in case she uses them up, does she need to?
    Dee walked in the lounge and just passed the dice, can she do that?
    Is it one ask per visit?
    I threw a big number, do I get two questions for that or only one?
    Mum says I've got to guess because I'm in the study, have I?
    Are we rationed on how often we can ask over the game?
    This'll be my tenth question tonight, am I still allowed?
    I can't be bothered asking in here, is it optional?

suggest-room:
  title: Which {room} a suggestion names
  words: corridor hallway where
  settles: corridor
  text:
    - A suggestion must name the {room} that you are in, so there is none from a corridor.
    - An accusation may name any {room}.
  asks: |
    Can I suggest from the hallway?
    Can I suggest a room I'm not in?
    Do I have to be in a room to make a guess?
    I'm in the lounge, can I ask about the kitchen?
    Can I ask a question from the corridor?
    Which room do I say in my suggestion?
    Can I name a different room from the one I'm standing in?
    I'm not in a room yet, can I still make a suggestion?
    Does it have to be this room that I ask about?
    Can I guess the library from the kitchen?
    Bob just suggested the kitchen while he's standing in the hall, is that legal?
    Cy's guessing from the middle of the corridor, can he do that?
    Ann said library but her pawn's in the lounge, does that count?
    Dee's nowhere near the ballroom and she's asking about it, is that allowed?
    Remind me whether the room has to be the one I'm in.
    Explain which room goes in a suggestion.
    Tell Bob whether he can ask about a room he isn't in.
    I forget if you have to be there to ask about it.
    I'm stuck in the study but it's the conservatory I care about, can I ask about that?
    I already know about this room, can I swap in another for my guess?
    I fell one short of the dining room, is that close enough to ask?
    I'm right on the threshold, does that count as in for guessing?
    Do I have to trek all the way to the billiard room just to ask about it?
    Can I suggest a room long distance?
    Can I ask about a room remotely?
    Do I physically have to be in there to name it in a suggestion?
    Do I get a choice of room when I suggest?
    Is the room fixed by where I'm standing?
    Am I tied to the lounge because my pawn's in it?
    Is the location in a guess a free pick like the weapon?
    Can I say Plum with the rope in the kitchen if I'm not in the kitchen?
    Could I suggest Green in the hall from over here in the library?
    No room, no guess, is that the rule?
    Can I fire off a question from out on the tiles?
    I'm in no man's land, do I still get to ask?
    Can I get a guess in on the way, before I arrive?
    Do I have to be indoors, so to speak, to suggest?
    Can I ask about the room at the other end of the passage without going through?
    I want to say the ballroom but I'm not in it, can I?
    Why does it have to be this room, I want to pick a different one?
    Can I do my guess from the path?
    Mummy says I can only say the room my person's in, is that true?
    He's not even in a room and he's asking, is he allowed?
    We used to guess any room we liked, is that wrong?
    Does my pawn's position limit which room I can ask about?
    Is it only accusations that can name a room you're not in, or suggestions too?
    Shouldn't Cy's guess be the study, seeing as that's where he is?
    Do I need to have set foot in the room to suggest it?
    I am in one room and asking for other room, it is valid?
    Suggesting from the corridor, allowed or not?
    Does it have to be the room I'm in?
    Do I have to use the room I'm in?
    Must I suggest the room I'm standing in?
    Do I have to say this room?
    Can I suggest a different room?
    Can I ask about another room?
    Can I guess a room I'm not in?
    Can I name any room in a suggestion?
    Can I pick whichever room I want when I guess?
    Which room can I suggest?
    What room do I have to use for my guess?
    Do I need to be in the kitchen to suggest the kitchen?
    Can I ask about the library from the hall?
    I'm in the lounge, can I suggest the study?
    Do I have to go to the ballroom to ask about it?
    Do you have to be in the room to suggest it?
    Doesn't she have to be in that room to guess it?
    Bob isn't in the conservatory, can he suggest it?
    Is Cy allowed to ask about a room he's not in?
    You can only suggest the room you're in, right?
    It has to be the room you're in, doesn't it?
    Am I stuck with this room for my suggestion?
    Why can't I suggest a different room?
    Can I suggest the room I just left?
    Can I guess the room I'm heading for?
    Can I ask about the room next door?
    Does the room in my guess have to match where my pawn is?
    Do I have to be in a room to suggest?
    Do you need to be inside a room to make a guess?
    Can I suggest from the corridor?
    Can I make a guess in the hallway?
    Can you ask from outside a room?
    Can I suggest from the doorway?
    I'm one square from the door, can I still guess?
    I didn't reach a room, can I still make a suggestion?
    Can I ask if I'm between rooms?
    Can Dee suggest while she's out on the squares?
    No guessing from the corridor, is that right?
    Where do I have to be to make a suggestion?
    Can I suggest from anywhere on the board?
    Same room only I have to tell?
    It is necessary to be in the room for ask about it?
    Can I do a guess if I'm not in a room yet?
    Um, the room bit, is that just wherever I am?
    Must my suggestion concern the very room I occupy?
    Bob's in the hall and he's asking about the library, is that allowed?
    She isn't even in the kitchen, she can't guess it, can she?
    I need to find out about the lounge, do I have to be in it?
    You can only ask about the room you're in, right?
    He named a room on the other side of the board, can he do that?
    I'm in the ballroom, so must my guess be the ballroom?
    I'm in the kitchen but I want to ask about the study, can I do that?
    It has to be the room I'm stood in, doesn't it?
    Can Ann guess the ballroom when her piece is in the hall?
    Do I really have to walk all the way to the conservatory just to ask about it?
    Hang on, he's in the billiard room and he said kitchen. He can't do that, can he?
    Why can't I pick whatever room I want for my question?
    I'm sat in the lounge, can I ask about the hall from here?
    Uncle said conservatory but his piece is in the study, does that count?
    Why does it have to be this room in my guess?
    I'm in the kitchen but I want to ask about the library, can I?
    Does my guess have to be the room I'm standing in?
    I'm in the hallway, can I make a guess from here?
    Bob's in the lounge and he just asked about the study. Is that allowed?
    Can I pick any room when I'm just asking?
    I already know it's not the ballroom, so can I swap in another room while I'm in here?
    Do I need to be inside a room to ask?
    I'm right outside the conservatory door, is that close enough to ask about it?
    The billiard room is way across the board, do I have to walk there to check it?
    Which room do I say in my guess?
    Grandma's guessing from out on the squares, can she do that?
    The tunnel in here goes to the study, so can I ask about the study from the kitchen?
    Why can't I ask about a different room?
    I was in the hall last turn, can I still use it in my guess now that I'm in the lounge?
    Cy says dining room every time no matter where his guy is. Doesn't he have to be there?
    Is there any way to ask about a room without going to it?
    I named the wrong room for where I am and Mom stopped me, was she right?
    Can you ask questions between rooms?
    I'm not doing my final answer, just a regular guess, so am I stuck with this room?
    I want to know if anybody has the library card, where does my piece have to be?
    Does it have to be the room I'm standing in?
    I'm out in the hallway, can I still have a guess?
    Bob's in the lounge and he's just said the ballroom, is that allowed?
    Can I pick any room for my question?
    I'm right outside the study door, is that near enough to ask about it?
    I already know it's not the hall, can I swap in another room while I'm stood here?
    Why can't I say the conservatory from here?
    I need to check the billiard room, do I really have to trek all the way over?
    Can you ask from the corridor?
    Nan keeps naming rooms she's nowhere near, should we stop her?
    For asking about the dining room, is it necessary to be inside it?
    I was in the library last go, can I ask about it now I've moved to the study?
    Which room do I say in my question?
    The tunnel from here goes to the kitchen, so can I ask about the kitchen without going?
    I want to say the dancing room but my man's in the book room, is that okay?
    Do you have to be in a room to ask anything?
    It's not my final answer, only a question, so am I tied to this room?
    Dee's on the squares and she's asking about Plum in the lounge, can she?
    Do I get a choice about the room part when I'm just asking?

own-cards:
  title: What you may suggest
  words: bluff own hand myself repeat
  text:
    - pawns: You may suggest any {suspect} and any {weapon}, even cards that you hold, have seen or have named before.
      else: You may suggest any {suspect} and any {weapon}, even your own character, one that nobody plays, or cards that you hold, have seen or have named before.
    - The {room} must be the one that you are in, even if you hold its card.
  asks: |
    Can I bluff with my own cards?
    Can I suggest the room if I'm holding its card?
    Can I make the same suggestion as before?
    Can I ask the same thing Bob just asked?
    Can I suggest a card I've already seen?
    Can I suggest a character nobody's playing?
    Can I name all three from my own hand?
    Can I suggest myself?
    Can I ask about something I've crossed off?
    Can I name any suspect I want?
    Can I suggest one of the face-up cards?
    Is bluffing allowed in a suggestion?
    Can I put my own character in a suggestion?
    Is it okay to suggest things I'm holding to trick people?
    Can I repeat my last suggestion?
    Can I suggest Plum when nobody's being Plum?
    Can I name someone who's already been ruled out?
    Can I suggest another player's character?
    Can I suggest a card that's in my own hand?
    Bob just asked for the rope and it turns out he had it all along, is that legal?
    Cy named three cards out of his own hand, can he do that?
    Ann's playing Scarlett and she just suggested Scarlett, is that allowed?
    Dee keeps asking about her own cards to fool us, is that within the rules?
    Remind me whether you can name what you're holding.
    Explain the rule on using your own cards in a guess.
    Tell Gran whether she can ask for one she's already got.
    I'd like to know if my own cards are off limits when I suggest.
    Are the cards in my hand fair game for a suggestion?
    Can I pad my guess with cards I hold?
    Can I throw in one of mine as a decoy?
    Can I use one of my own as a red herring?
    Is it okay to put people off the scent with a card I was dealt?
    Can I lead them up the garden path by asking for my own stuff?
    Can I name two I've got so as to narrow down the third?
    Say I was dealt Mustard, could I still put him in my suggestion?
    Supposing somebody held the library, could they suggest in there anyway?
    Asking for a friend, can you guess a weapon that's in your own hand?
    Is it bad form or actually illegal to ask for your own card?
    Do I have to believe my own suggestion?
    Does a guess have to be sincere, or can it be a bluff?
    Must all three be ones I'm missing?
    Am I barred from naming anything I was dealt?
    Is there a penalty for asking about a card you own?
    I asked for the knife and then noticed it's in my hand, is that okay?
    Can I point the finger at myself?
    I'm the Colonel, am I allowed to put myself in the frame?
    Can I throw my own character under the bus?
    Can Bob suggest Green when he is Green?
    Am I a suspect too, can I ask about me?
    Can I say my own person did it?
    Can I do a trick and ask for one I've already got?
    Is it naughty to say a card that's mine?
    She asked for it and she had it the whole time, that's cheating, isn't it?
    What if I'm the baddie, can I guess me?
    Dad says you can ask for your own cards, is he making that up?
    Own cards in a guess, yes or no?
    Is fishing with your own cards permitted?
    The card is with me only, still I can ask for it?
    Can I ask for something I'm sitting on?
    Can I suggest my own cards?
    Can I name a card I have?
    Can I ask about a card that's in my hand?
    Can you guess something you're holding?
    Am I allowed to use my own cards in a suggestion?
    Is it legal to ask for a card you already have?
    Can I include one of mine?
    Can I use two of my own cards?
    Can all three be my own cards?
    Can I suggest a weapon I've got?
    Can I suggest this room if I hold its card?
    If I had the rope, could I still ask for it?
    Do I have to name cards I don't have?
    Does my guess have to be things I haven't got?
    What if I suggest a card from my own hand?
    What's the rule about naming your own cards?
    Is it cheating to ask for your own card?
    Bob asked for a card he had, is that allowed?
    Can she guess something she's got herself?
    You can't ask for your own cards, can you?
    Do I have to tell anyone if I name my own card?
    Can I bluff?
    Is bluffing allowed?
    Are you allowed to bluff in a suggestion?
    Can I make a fake guess to throw people off?
    Can I suggest something I know is wrong?
    Can I ask about a card I've already seen?
    Is it okay to trick people with my suggestion?
    Can I name my own character?
    Can you suspect yourself?
    I'm Plum, can I suggest Plum?
    Can I say it was me?
    Am I allowed to guess the person I'm playing?
    Can Dee name her own pawn?
    My own card also I can ask?
    It is allowed to say a card which I have myself?
    Can I say one I've got, to be sneaky?
    Um, hypothetically, could someone ask for a card they've got?
    May one name one's own cards as a ruse?
    Is it fair play to slip in a couple of your own?
    Cy just copied my suggestion word for word, is he allowed?
    Can I make the same suggestion as someone else?
    Can I suggest any suspect I like?
    Can you name a suspect who isn't a player?
    Nobody's Peacock, can I still ask about her?
    I've got the rope myself, can I still put it in my guess?
    I hold the card for this room, am I still allowed to ask here?
    Dad asked about a card he had all along, is that cheating?
    Somebody's already asked about Plum, can I use him again?
    You can guess things you know are wrong, can't you?
    I asked the same three last go, can I repeat them?
    I'm playing Mustard, can I put myself in my suggestion?
    Bob used the knife in his guess, is it still free for mine?
    Is it cheating if I ask for a card I've already got?
    Bob guessed stuff that's in his own hand, is that even legal?
    I want to trick Daddy. Can I say one of my own cards?
    You're allowed to bluff with your own cards, right?
    Can I guess myself?
    The revolver's over in the hall, can I still use it in my guess?
    Does Professor Plum have to be in the room with me for me to say him?
    Can I name a character nobody's playing?
    Suppose I'm holding the room card itself, I can still ask in that room, no?
    Lowkey can I just name three cards that I have?
    Mom already asked about the wrench, can I ask about it too?
    I've got Plum and the knife, can I ask for them both to find out the room?
    Is it sneaky or is it actually illegal to guess your own card?
    I already know Bob has the rope, can I still say rope?
    I have the rope in my hand, can I still guess it?
    Nobody's playing Peacock, am I allowed to ask about her?
    Is it cheating to name cards you have?
    I'm in the study and I've got the study card. Can I still ask here?
    I want to trick Bob by guessing all three of my own cards, is that legal?
    Can I ask the exact same thing I asked before?
    Ann already showed me the wrench, may I use it in my guess again?
    Are you allowed to bluff when you guess?
    I'm Professor Plum, can I say Professor Plum in my question?
    Dad guessed the dagger and it turns out he had it all along! Can he do that?
    Do I have to stick to things I haven't crossed off?
    Dee just asked about Green with the pipe, can I copy her?
    I know it isn't Mustard, but can I name him anyway to narrow down the weapon?
    Is any person or weapon off limits for a guess?
    Cy has said candlestick five turns running. Is that okay?
    I'd like to use two of mine and one I don't know, is that permitted?
    Can I only guess characters that somebody is playing?
    Grandma thinks it's dishonest to ask for a card you're holding, is it against the rules?
    Do I have to actually believe my guess?
    I've got the rope myself, can I still ask about it?
    Can I say a card that's in my own hand?
    I'm Colonel Mustard, can I put myself in my question?
    Nobody's being Dr Orchid, can I still name her?
    Is bluffing with your own cards allowed?
    I'm in the kitchen and I'm holding the kitchen, can I ask here anyway?
    Ann showed me the dagger before, can I use it in my guess again?
    Can I ask the same person and weapon as last time?
    Dad asked for the spanner and it turns out he had it all along, isn't that cheating?
    I want to throw them off the scent, can all three be mine?
    Am I allowed to name someone I know is innocent?
    The candlestick's face up on the table, can I still include it?
    Bob's just asked about Plum and the revolver, can I copy him?
    Are any people or weapons off limits when you're asking?
    I only want to test the room, so can I use two of my own for the rest?
    Nan's said Miss Scarlett four times running, is she let?
    Can I ask about my own lady?
    I'm having Reverend Green's card with me, still I can take his name?
    Does it have to be an honest guess, or can I say ones I've crossed off?
    It feels a bit sly asking for what I've already got, is it above board?
    Is it cheating if I say the knife when I've got the knife myself?
    Is it cheating to name a card that I'm holding?

tokens:
  title: What a suggestion moves
  words: pawn weapon piece bring
  text:
    - pawns: In this box the pawns are not {suspects}, so a suggestion moves no pawn. What you name need not be in the {room}.
      else: The pawn and the {weapon} that a suggestion names move into that {room}, from wherever they are and whether or not anyone plays that pawn. They stay there afterwards.
  asks: |
    Do we move the weapon into the room too?
    Does the suspect get moved to the room when I name them?
    Do the weapon and the pawn go back afterwards?
    Does the person have to be in the room for me to suggest them?
    Do we leave the rope there after the guess?
    Do I fetch the candlestick when I suggest it?
    Nobody's playing Plum, do we still move him when he's named?
    What gets moved when I make a suggestion?
    The knife's in another room, can I still suggest it?
    Does the weapon stay where it was moved to?
    If I say Mustard, does Bob's piece come to me?
    Can I name a person who's far away on the board?
    Mustard's nowhere near me, can I still suggest him?
    When I name Peacock, does she come into my room?
    Do we bring the weapon over when it's suggested?
    Should the rope be put back after my turn?
    Does the pawn I named stay in here?
    Do I pick up the dagger and move it here?
    Does naming a suspect move their piece?
    Can I suggest a weapon that's at the other end of the house?
    What happens to the suspect's pawn when I suggest them?
    Do the unplayed characters get moved too?
    Do I have to move their piece when I guess them?
    Does the weapon go back to its old room?
    Bob just grabbed my pawn and put it in the kitchen because he named me, is that legal?
    Cy suggested Plum but left him in the corridor, shouldn't he bring him in?
    Ann says I can't ask about the rope because it's in the lounge, is that right?
    Dee put the dagger back where it came from, is she meant to?
    Remind me which pieces move when you suggest.
    Tell me if Mustard has to come to the room when I name him.
    Do I have to go and collect the candlestick before I can name it?
    Do the props follow the guess around the board?
    Is it cheating to name Bob's character just to drag him away from the door?
    Can I take Daddy's person and put it in my room when I guess him?
    Do I get to hold the tiny spanner when I say it?
    The weapons are piling up in the ballroom, do we leave them there?
    We keep forgetting to shift the pieces after a guess, does it matter?
    Does naming someone summon their piece?
    Who fetches the suspect and the weapon over, me or their owner?
    Do we move the suspect into the room?
    Do we move the weapon into the room?
    Do you move the pieces when you suggest?
    Do I have to move the suspect and the weapon?
    Do I bring the person I named into the room?
    Does the suspect have to come to the room?
    Should I put the rope in the room with me?
    Do I move Plum in here when I name him?
    Does the weapon move too?
    Are we supposed to move the little weapons?
    What happens to the pieces after a suggestion?
    Do the weapons stay in the room afterwards?
    Do we put the candlestick back after?
    Does the weapon have to be in the room already?
    Can I name a weapon that's in another room?
    Can I suggest someone who's on the other side of the board?
    Does the suspect need to be in the room for me to name them?
    If I say Bob's character, does his pawn come here?
    Do we move it even if it's another player's piece?
    Is moving the tokens compulsory?
    Who moves the suspect token?
    Do we move Green even though no one's him?
    Do the extra suspects get pulled into rooms too?
    Weapon also we have to shift to the room?
    I must bring the figure and the weapon here?
    Do I get to put the little gun in my room?
    Um, do we bother moving the, the bits when we guess?
    Must the suspect be fetched to the scene?
    I've said Mrs White with the rope, do I bring them both in here?
    The weapon gets moved to the room as well, doesn't it?
    We've finished that guess, do the pieces go back where they were?
    The candlestick's right across the board, do I go and get it?
    Whoever you name gets put in the room with you, right?
    Do we fetch the candlestick in when somebody names it?
    Nobody's playing Plum, do we still bring him into the room?
    The guess is over, so does the rope stay in the lounge or go back?
    Do we put Peacock back afterwards?
    Do we really have to bother shifting the little weapons every time?
    Do I have to put the little pipe in the room with me?
    Green's not being played, does he get dragged in too when I name him?
    I guessed Mustard with the rope, do I move them into my room?
    Does the weapon have to be in the room already for me to guess it?
    The wrench is way over in the kitchen, do I bring it here?
    Do we put the pieces back after the guess?
    Nobody's playing Green, does his guy still get moved when I name him?
    What do I move when I make a guess?
    Plum's all the way across the board. Does he have to be here before I can ask about him?
    We're done with Ann's guess, does the candlestick stay in the lounge?
    Do the little weapons get moved around when you ask?
    I said the revolver, so do I pick up the tiny gun and put it by me?
    Bob grabbed the dagger out of my room for his guess, can he take it?
    Who comes into the room when I guess?
    There's a pipe in here but I want to ask about the rope, do I fetch the rope?
    Chef White's still on her starting square, do I pull her in from there?
    How long does the weapon stay in the room it got brought to?
    We haven't been moving anything when we guess. Are we supposed to?
    Grandma keeps returning the weapons to where they began, should she leave them?
    Is it just the person that moves or the weapon too?
    I named Scarlett and she's in another room, does she get taken out of it?
    My guess was wrong, so do the suspect and the weapon go home now?
    I've said Plum with the rope, do I bring them into the room?
    Do the little weapons move when you name them?
    The dagger's way over in the ballroom, do I fetch it here for my guess?
    Nobody's playing Mustard, does his counter still get brought in?
    We've finished with the candlestick, does it go back to the middle?
    Do we have to shift the pieces every time someone asks?
    I named Mrs Peacock, so do I pick her up and put her in with me?
    Where does the spanner go after the question's done?
    The revolver isn't in this room, does it come to me when I say it?
    Bob's taken the rope out of my room for his guess, can he do that?
    What gets moved when I make a guess?
    The spare Reverend Green's been left in the study since Ann asked, does he stay there?
    I said the gun, can I go and get the little gun?
    Should the suspect and weapon be physically kept in the room?
    We've not been moving anything when we ask, should we have been?
    Nan keeps tidying the weapons away after each question, is she meant to?
    Does the person come in as well, or only the weapon?
    Dr Orchid's still on her starting square, do I lift her straight into the lounge when I name her?
    Why's Dad putting the lead pipe in the library with him?
    I've asked about Scarlett and the dagger and they're in two different rooms, do both come over?

difference:
  title: A suggestion or an accusation
  words: difference guess final
  text:
    - A suggestion is a question about the {room} that you are in, and being wrong costs nothing.
    - An accusation is your one final answer, with any {room}. If it is right you win, and if not you are out.
  asks: |
    What's the difference between a suggestion and an accusation?
    Is suggesting the same as accusing?
    Am I out if my suggestion is wrong?
    Is there a penalty for a wrong suggestion?
    Is a guess the same as the final answer?
    Does a suggestion count as my accusation?
    Suggest, accuse, aren't they the same thing?
    Can I get knocked out just by suggesting?
    What's the risk in making a suggestion?
    If someone shows me a card, am I out?
    Why are there two kinds of guess?
    Is guessing different from accusing?
    If I suggest and I'm wrong, do I lose?
    Which one gets you knocked out, suggesting or accusing?
    Does anything bad happen if my guess is wrong?
    How's an accusation different from a normal guess?
    Is a suggestion final?
    Am I risking anything by asking?
    What makes it an accusation and not a suggestion?
    Do I miss a go if I guess wrong?
    Is there any penalty when a suggestion turns out wrong?
    If I say Green in the library with the knife, is that a suggestion or an accusation?
    Is saying Plum with the rope in the hall a suggestion or an accusation?
    Does it count as an accusation if I just say Mustard, wrench, kitchen?
    Would that be a suggestion or an accusation?
    I keep mixing up suggesting and accusing, explain the difference.
    Does a wrong suggestion cost me anything?
    If I just suggest Peacock and it's not her, am I still in?
    Is a suggestion binding, or only a question?
    Will I be out if my little guess is wrong, not the big one?
    Can I float a theory without it being final?
    How is a guess different from an accusation?
    Suggest, accuse, what's the difference?
    Is there any risk in just suggesting?
    If I guess wrong in a room I don't lose, do I?
    Everyone keeps saying suggest and accuse, aren't they the same?
    I'm scared to guess in case I go out. Is a normal guess safe?
    A suggestion isn't my final answer, is it?
    I keep muddling them up, what's the difference between suggesting and accusing?
    Is a guess the same thing as an accusation?
    If my ordinary guess is wrong, I'm not out, am I?
    Is this the guess where you can lose, or the other sort?
    How's accusing any different to what we've been doing?
    What's the difference between a guess and the final answer?
    If I guess wrong in here, am I out?
    I'm scared to ask in case it's wrong. Does anything bad happen?
    Mom asked if that's a suggestion or an accusation, and I don't know, what's the difference?
    Bob guessed wrong and he's still playing, but Ann guessed wrong and she's out. How come?
    Are there two kinds of guesses?
    I just want to check something, not lock it in, which one is that?
    Which kind of guess is the risky one?
    Everybody keeps saying don't say accuse, why does the word matter?
    Grandma uses suggest and accuse like they're one thing, can you set her straight?
    Does a regular room guess use up my one big guess?
    I said Plum with the rope and Dee had a card, do I lose anything for that?
    How is asking different from solving?
    I don't get why some guesses count and some don't, can you explain?
    Cy thinks he'll get kicked out if his question's wrong. Will he?
    Is there a penalty for a bad suggestion?
    I've got a hunch but I'm not sure, what's at stake if I suggest it versus accuse?
    Dad calls them practice guesses and real guesses, what does he mean?
    Little guess, big guess, how do I tell them apart?
    I keep mixing them up, what's the difference between suggesting and accusing?
    If this guess is wrong, am I out?
    Is asking the same as a final guess?
    I'm scared to say it in case it's wrong, does anything bad happen if I'm only asking?
    Dad keeps saying is that a suggestion or an accusation, why does it matter?
    Are there two kinds of guess?
    I've been guessing wrong all night and I'm still in, so why's Bob out after one?
    Which is the risky one?
    I only want to test an idea, not stake everything, which one's that?
    Nan says accuse every time she walks in a room, aren't they two different things?
    What makes a guess the real one?
    Ann said hers was just a question and not her answer, what's that mean?
    I have one doubt, suggestion and accusation are same or different?
    Does a normal room guess cost you anything if it's off?
    I said Plum in the hall and got shown a card, that wasn't my one big guess used up, was it?
    How's the big guess different from the little guesses?
    Cy thinks he only gets one guess all game so he won't ask anything, can you explain the two sorts?
    Is there such a thing as a practice guess and a proper guess?
    They both sound like pointing the finger to me, so what sets them apart?
    I've a hunch but I don't want to be knocked out, is suggesting safer than accusing?

order:
  title: Who answers a suggestion
  words: order left clockwise everyone first refute disprove
  text:
    - Answers start on the asker's left, and go round clockwise.
    - everyone_shows: They go all the way round, and every player who holds any of the three shows one card.
      else: Whoever holds none passes. The first who holds any of the three shows one card, and it stops there, so nobody else shows.
  asks: |
    Does everyone show a card or just the first person?
    Do we keep going round after somebody shows?
    If Ann has shown one, do I have to show mine too?
    Is it only one person who shows?
    What if two of us both have a card she asked for?
    Does it stop at the first card?
    All the players have to show, or one only?
    Who has to show first, left or right?
    Can I choose who I ask?
    Do I get to see a card from everybody?
    How many people show me a card?
    Bob's already shown, does Cy still answer?
    Do we all answer at once?
    The person on my left has nothing, who's next to answer?
    Does everybody have to show me something?
    Do all the players who have a card show it?
    Someone's shown already, do I need to as well?
    She's already been shown one, do I still show?
    Can I be shown more than one card for a suggestion?
    Could I see a card from two different people?
    How many cards can I get shown in a turn?
    After the first card, does the asking carry on?
    Who's the first to respond to a suggestion?
    Does the person on my left answer first?
    Who has to reply to my guess first?
    Do I ask everyone or just one person?
    Dad showed a card, so am I off the hook?
    Once one person shows, is that the end of it?
    If I have one too but he showed first, do I say anything?
    Does each person show one in this version?
    Does the question go all the way round the table?
    Can I pick which player answers?
    Do the others also show after the first one?
    Who shows a card when I make a suggestion?
    Does every player with a match have to show?
    Do we answer clockwise?
    In our rules, does it stop at the first person who has one?
    If three people each have one, do I see all three?
    Do I need to show if the player before me already did?
    Who's meant to answer a suggestion first?
    Who answers first, the player on my left or my right?
    Gran has shown a card, so do I have to show as well?
    He's shown her one already, do I show mine too?
    Do I still have to show if somebody else has?
    Can I get shown two or three cards in one go?
    Might I see several cards from one guess?
    After one person shows, does the next have to as well?
    Do we all show, or only the first?
    Somebody before me had one, do I still need to answer?
    With our house rule, how many people show?
    The way we play, does everybody answer?
    What's a refutation?
    How does disproving a suggestion work?
    Are we playing that everyone shows?
    Under our rules, do I show after someone else has?
    Once one of them has shown, must I show too?
    Bob just showed a card before Ann had answered, is that legal?
    Cy jumped the queue to show his card, can he do that?
    Dee's already shown one and now Bob wants to as well, is that allowed?
    Ann aimed her question straight at Cy, can she pick like that?
    Remind me which direction the answers travel.
    Explain who gets asked first and who after.
    Tell me the rule for the order people respond in.
    Is it a free-for-all or do we take turns answering?
    Is it first come, first served for showing?
    Does the asking always begin with your left-hand neighbour?
    Once someone's coughed up a card, are the rest of us off the hook?
    Does the buck stop with the first one who has a match?
    If Bob has the rope and Cy has the hall, do they both show?
    Do I work my way round the table one by one?
    Can I go round the other way for a change?
    Can I ask Mummy first, or does it have to be the one next to me?
    Why doesn't it ever get round to me, does it stop when someone shows?
    Do we all chip in a card or only the nearest person?
    When my neighbour can't help, does the question pass along?
    Answering is from left side or right side?
    Who answers first after a suggestion?
    Who's supposed to answer first, normally?
    Who do you ask first when you make a guess?
    In general, who has to show first?
    What order do we answer in?
    What order do people show cards in?
    What's the rule for who answers?
    How does the answering go round?
    Explain the order of answering.
    Which way does the answering go?
    Which way round do we ask?
    Is it clockwise or anticlockwise for showing?
    Does the question go left or right?
    Is it the person on my left who answers first?
    Do you always start with the player on your left?
    Does the one on the right ever answer first?
    Do we answer in the same order as turns?
    Do we answer one at a time?
    Does everybody answer at once?
    Can I choose who to ask?
    Do I ask one person or everyone?
    Can I ask Dee directly and skip Bob?
    Can you answer out of order?
    Do I have to wait for Bob to answer before I do?
    Can I jump in if I've got one?
    If the first person has nothing, who does it go to?
    Does it move on to the next player if she can't show?
    Does it stop once someone shows?
    Does it keep going after someone shows a card?
    Do we carry on round after one person has shown?
    Does everyone have to show a card, or just the first?
    Do I still answer if Cy already showed?
    Bob's shown one, do the rest of us have to as well?
    Can more than one person show?
    What if two people both have a card?
    How many people get to answer one suggestion?
    Can I ask the others too after I've seen one?
    It stops at the first person with a card, doesn't it?
    Why does Bob always answer before me?
    In which sequence we have to reply?
    After one shows, the next also must show?
    Does it go round the circle when you ask?
    Er, which way does it go again, the asking?
    How do you decide who responds to a guess?
    Bob and I have both got one, who's the one that shows?
    Dad's got none, so it moves on to whoever's next, does it?
    As soon as someone shows a card the rest of us don't, right?
    Once a card's been shown, that's the end of the asking, yeah?
    When someone makes a guess, which side answers first?
    Is it the left or the right of the asker who looks first?
    She's just been shown one by Cy, do I need to check mine?
    I know Mum's got it, can I skip the others and ask her?
    We answer one at a time going round, don't we?
    Two of us can answer that, do we both show?
    I've said my guess, now who has to answer first?
    Can I just ask Grandad directly, or must it go in order?
    Auntie hasn't got any, so does it go on to the next person?
    Me and Cy both have one, which of us shows?
    Dad's already shown her one, do I need to show mine too?
    Does it keep going round after somebody shows a card?
    Once one person shows, that's it finished, na?
    Dad's shown her one already, do I show mine as well?
    In this one everybody who's got a card shows, right?
    Can I get shown more than one card for one guess?
    Does everyone check their cards at once or one at a time?
    Granny's asked her question. Is it me or himself that answers first?
    Pop showed me one but I want to ask Nan too, can I?
    It doesn't stop at the first person in Master Detective, does it?
    Do I get to choose who I ask?
    I had one as well but Cy showed first, do I keep quiet?
    Are we all supposed to answer or just the first that's got one?
    I made my guess, who answers first?
    Does everybody show me a card or just one person?
    Bob already showed her something and I have one too, do I show mine?
    Which way does the asking go?
    Ann doesn't have any, so who's next?
    Can I pick who I ask?
    Dee and Cy both have a card for me. Who gets to show it?
    I'm sitting on Mom's right, am I the first to answer or the last?
    Do we keep going around after someone shows?
    I really want to see what Dad has, can I skip over Grandma and ask him?
    Everybody's shoving cards at me at once, isn't there an order?
    Who's supposed to check their cards first?
    The person on my left passed, does it go on to the next one?
    Cy jumped in before it got to him. Shouldn't he wait for Bob?
    When does the answering stop?
    I got a card from the very first person, can I still ask the others?
    It never even got around to me, is that right?
    Grandma just guessed and we're all looking at each other, whose job is it to respond?
    I named three things, so can three different people each show me one?
    I've asked my question, who answers first?
    Which way round do we go for showing?
    Bob and Dee have both got one, which of them shows?
    Ann's already shown a card, do we keep going round?
    Cy's got nothing, so who's it go to next?
    I'm sat on Mum's right and she's asking, am I first or last to answer?
    Dad's jumped in with a card before Nan's even looked, shouldn't he wait his turn?
    I know Dee's got it, can I skip Bob and go straight to her?
    Is it the person on my left or my right who checks first?
    I named Mustard and Bob's playing Mustard, does he answer first?
    In which sequence should people reply?
    It stopped at Ann but I wanted to hear from Cy, don't I get to?
    When does the question stop going round?
    Everybody's waving cards at me, whose do I look at?
    Nan's got none of them, is that the end or does it pass along?
    Do I get a card off everyone who has one, or only the first?
    We've been answering anticlockwise, have we got it backwards?
    Dee's the one asking and I'm two seats along, when does it get to me?
    Must I show also?
    Do I have to show one as well?
    Do I show mine too, or does it stop with him?
    Bob's shown one, do I need to bother?
    I said Plum with the knife in the study. Who's supposed to answer me first?
    I've named Green and the rope. Who has to answer me first?
    I asked for Green with the rope in the hall and Bob showed me one. Does it stop there?
    She just got shown three cards in one turn, is that even legal?
    Do I show mine too?
    Hold up, isn't it supposed to be me before Dad?
    Shouldn't I answer before she does?

which-card:
  title: Which card to show
  words: how many two both choose same again
  settles: who-sees
  text:
    - Show exactly one of the cards named, to the asker alone, even if you hold more.
    - You choose which, and it may be one that you have shown before.
    - everyone_shows: Every other player who can shows one too.
  asks: |
    Can I show the same card I showed her last time?
    I've got two of them, which do I show?
    Do I get to pick which card to show?
    Can the asker choose which card she sees?
    Do I show one card or all the ones I have?
    Do I have to show a new card each time?
    I hold the weapon and the room, do I show both?
    Can I keep showing everyone the same one?
    I have all three, how many do I show?
    Is it up to me which one she sees?
    May I show him the one he's seen already?
    Can she demand the weapon card?
    Do I only show one even if I've got more?
    If I've got the person and the room, which do I have to show?
    If I have two, do I have to show both?
    Bob just showed Ann two cards, is that legal?
    Cy had all three and only showed one, can he do that?
    Ann's demanding to see both of mine, do I have to?
    Dee's shown me the rope three times now, is she allowed to keep doing that?
    Remind me how many you show.
    Explain what to do when you hold two of the three.
    Tell Bob how many cards he's meant to hand over.
    I forget whether it's one card or every match.
    Say I've got Plum and the knife, does she see both?
    Suppose I'm holding the suspect and the room, which do I give up?
    If a person had the whole set, would they have to cough up all of them?
    More than one of these is mine, what's the rule?
    What's the form when you've a couple that match?
    Is one enough even if I could show more?
    Can I get away with showing only one?
    Do I owe her one card or all I've got?
    Is it one and done?
    Is it a single card per answer?
    Can I keep the second one up my sleeve?
    If two match, can I show one and keep quiet about the other?
    Do I have to let on that there's another match?
    Is it my pick or hers which card she gets?
    Do I have free choice between the two?
    Does the weapon take priority over the room when I show?
    Is there a pecking order for which card you show?
    Can I fob him off with the one he's seen before?
    Can I recycle the card I showed last time?
    Bob says I have to show him a fresh one, is that right?
    Cy wants the room card specifically, does he get to choose?
    I've seen that one already, can I make her show a different one?
    What if I've got lots of them, do I show lots?
    Do I have to give Mummy all of them or just one?
    Can I pick my favourite one to show?
    He's got two and he only let me see one, is that cheating?
    Three matches, how many do I show?
    What's the most cards I'd ever have to reveal at once?
    Am I entitled to see everything she has from my guess?
    Would it be wrong to show two at a time?
    I am having two matching, one is sufficient?
    One or both, what does the rulebook say?
    How many cards do I show?
    How many do I have to show?
    Do I show one or all of them?
    Do I only show one card?
    Is it just one card you show?
    What if I have two of them?
    What if I have more than one?
    What if I've got all three?
    What do you do if you have two of the cards?
    If I have two, do I show both?
    Do I have to show both?
    Do I have to show all the ones I have?
    If someone has all three, do they show all three?
    Does Bob have to show me everything that matches?
    Can I show two cards?
    Am I allowed to show more than one?
    You only show one, right?
    One card each time, is it?
    What's the rule if more than one matches?
    Do I have to say that I've got more than one?
    Can I ask to see a second card from her?
    Can I choose which card to show?
    Do I get to pick which one?
    Which one do I show if I have two?
    Does it matter which one I show?
    Who chooses which card is shown?
    Can the asker say which card they want to see?
    Can Ann make me show the weapon instead?
    Do I have to show the suspect before the room?
    Is it up to me which of them she sees?
    If I had both the rope and the hall, could I pick?
    Can I show the same card again?
    Can I show the same card twice?
    Can I show her one she's already seen?
    Do I have to show a different card this time?
    Must it be a new card?
    Can I keep showing the same one all game?
    Cy showed me the same card as before, is that allowed?
    Can I show Dee the one I showed Bob?
    Is there a limit on how often I show one card?
    If two cards are there, both I should show?
    How many cards I must show to him?
    I've got two, do I do both or just one?
    Um, say someone had, like, a couple of them, how many do they show?
    Need I reveal the lot, or will one suffice?
    I've got the person and the room, do I have to show her the two of them?
    I'm holding all three, how many does he get to see?
    You only ever show one, don't you?
    I've a choice of two here, does she pick or do I?
    He's seen my rope before, can I just show him that again?
    I've got two of the things she said, do I show both?
    What if I have all three of them?
    If I've more than one I get to pick which, yeah?
    I showed Gran the same one last time, can I show it her again?
    Say I had the person and the weapon, how many would I have to show?
    Do I have to let on that I've got a second one?
    Uh oh, I've got a couple of those, does she get to see them all?
    Can I give him the room and hold back the weapon?
    I have two of the things she said, do I show both?
    Do I get to choose which card to show?
    I've got all three! What do I do?
    Can I show the same card I showed last time?
    Bob asked for Plum and the rope and I have them both, which one does he see?
    How many cards do I have to show?
    Ann's already seen my kitchen, can I give her that again instead of the wrench?
    Does the person card come before the weapon if I have both?
    Dad's demanding to see the room one. Does he get to pick?
    Mom keeps showing me the same stupid candlestick, is she allowed?
    If I have more than one, is one enough?
    I'd rather keep my room card secret, may I show the suspect instead?
    Do I have to show something new?
    Cy just flashed me two cards, was he only supposed to do one?
    Grandma has a couple that match and can't decide. Is there a rule for which?
    Can I make her show me a different one?
    I showed Dee the dagger earlier, do I need to show Bob the same one or can I switch?
    Two of mine fit the guess, do I have to let on about the second?
    Who decides which of my matches gets shown?
    I've got Scarlett and the lounge and he named both, is it up to me?
    I've got two of the ones she said, do I show both?
    Can I pick which one to show?
    I showed Bob the rope before, can I show him the rope again?
    How many cards do I have to let her see?
    Dad's demanding the weapon one, does he get to choose?
    I've the person and the room, does one come before the other?
    Is it only ever one card?
    Mum's seen my Plum already, do I have to give her a new one this time?
    Both the kitchen and the dagger are with me, which should be shown?
    Who decides which card gets shown, me or the asker?
    Cy's flashed me the same card three times now, is that allowed?
    I'd rather keep the library quiet, can I show the spanner instead?
    Nan's just shown me two at once, was one enough?
    I showed Ann the candlestick, must Dee get the same one or can I use my other?
    What if more than one of mine matches?
    I've got lots of the ones he said, does he see them all?
    Can you keep showing the same old card to be annoying?
    I've a pair of them here, is it up to me which he gets a squiz at?

must-show:
  title: Answering truthfully
  words: lie pass refuse none
  text:
    - If you hold any of the three cards when the question reaches you, you must show one, and may not lie.
    - If you hold none, say so and show nothing, and the next player answers.
    - everyone_shows: You show even if someone else already has.
      else: Once someone has shown a card, nobody else does.
  asks: |
    Can I say I've got nothing when I have?
    Can I refuse to show?
    What do I say if I have none of them?
    Can I pass even though I have one?
    Do I have to tell the truth?
    Can I bluff when I'm answering?
    Do I show something else if I don't have any of those?
    Do I have to show a room card too if that's the only one I have?
    Do I have to show my own character's card if it's named?
    Am I allowed to fib?
    What if I haven't got any of those cards?
    Do I have to admit it if I've got one?
    Can I hide that I have it?
    I don't have any of them, what do I do?
    Is lying allowed when someone asks?
    Must I show if I'd prefer not to?
    Do I have to own up if I'm holding the rope?
    Is it compulsory to show if I can?
    Must I confess that I've got one?
    Bob just passed and I know he's got the rope, is that legal?
    Cy's refusing to show me anything, can he do that?
    Ann said she had none and she was holding Plum, is that allowed?
    Dee says showing is optional, is she right?
    Remind me whether you have to show.
    Explain whether fibbing's allowed when you answer.
    Tell Bob whether he has to own up if he's got one.
    I'd like to know if I can sit on a card.
    Is there any way to get out of showing?
    Can I wriggle out of answering?
    Can I plead the fifth?
    Can I say no comment instead of showing?
    Can I keep mum even though I've got a match?
    Can I play dumb when she asks?
    Am I duty bound to cough it up?
    Do I have to come clean if I hold one?
    Can I tell a porky and say I've none?
    Can I conveniently forget that I have the knife?
    Is withholding a card against the rules?
    Are we on our honour to answer truthfully?
    Is honesty compulsory in this game?
    Bluffing's fine when you ask, but what about when you answer?
    Say I had the library and wanted to save it for later, could I pass?
    If she asks for Mustard and I've got him, is there no choice but to show?
    It's my last secret card, do I really have to give it away?
    He's about to win, can I decline to show him?
    Can I opt out of answering this round?
    Can I make Cy show if he's got one?
    Does Gran have to let me see if she's holding one?
    But it's my best card, do I have to let him look?
    Can I just pretend I haven't got it?
    Is it okay to do a little lie?
    She won't show me and she's got one, she has to, doesn't she?
    What do I say when none of them are mine?
    If I've drawn a blank on all three, do I still owe her a card?
    What's the form when you can't help at all?
    Bob had no match so he showed a random card, is that right?
    Lying about your hand, allowed or not?
    If I am not willing to show, they can force me?
    Is it an offence to keep schtum about a card you hold?
    Do I have to show?
    Do I have to show a card?
    Do I have to show it if I have it?
    Must I show a card if I've got one?
    Do you have to answer a suggestion?
    Is showing a card compulsory?
    Am I obliged to show her?
    Do I really have to let him see one?
    Does Bob have to show if he has one?
    Can I choose not to show a card?
    What if I don't want to show it?
    Can I pass even if I have one?
    Can I keep a card secret when it's asked for?
    Am I allowed to hold one back?
    Do I still have to show if it's my only match?
    Do I have to show if it's my own character's card?
    Can I lie?
    Are you allowed to lie?
    Can I lie about my cards?
    Can I say I don't have it when I do?
    Can I pretend I've got nothing?
    Can you bluff when you're answering?
    Do we have to tell the truth?
    Do you have to be honest when someone asks?
    Is it cheating to say no when you've got one?
    You have to show if you've got it, don't you?
    Is Cy allowed to fib about having one?
    What's the rule on lying?
    What if I don't have any?
    What if I have none of them?
    What do I do if I haven't got any of the three?
    What happens if I can't show anything?
    Do I show anything if nothing matches?
    If I have none, do I just say so?
    Do I have to show some other card if I don't have those?
    Can I show a card that wasn't asked for?
    Do I have to prove I've got none?
    What does a person do when they've no matching card?
    Showing is must, or I can skip?
    I am obligated to say the truth about my cards?
    Do I have to? I don't want her to see my card.
    Er, could a person just, you know, not own up to having it?
    Is a little white lie permitted when answering?
    None of mine match what she said, so what am I meant to do?
    I don't have any of them, do I just say no?
    What do I tell her if I've not got any of those?
    I've nothing that matches, do I have to show something else?
    He said he had none and he did have one, he can't do that, can he?
    You have to be honest about your cards, don't you?
    I've got one but I'd rather keep it quiet, can I pass?
    Mum's nearly won, can I pretend I haven't got it?
    If I haven't any of the three, do I show a different card?
    What should you say when you can't help?
    I don't want to help my brother, can I just say I haven't got it?
    Are you allowed to fib about your cards?
    Do I have to show even if I really don't want to?
    She had it all along and said no. That's not allowed, is it?
    I haven't got any of those three, love, what do I do?
    What do I say if none of my cards match?
    Bro, can I straight up lie when she asks me?
    I've nothing she asked for. Do I show her some other card instead?
    I've got it but it's my best card, do I have to?
    Is bluffing allowed when someone asks you for a card?
    I've drawn a blank on all three, do I just tell her?
    Grandpa said he hadn't got it and he has, isn't he meant to show?
    I have the card but I don't want to show it, do I have to?
    Can I lie and say I don't have any?
    I don't have any of those, what do I do?
    Is passing allowed when you've got one?
    I only have the room, not the person or the weapon. Does that still count?
    Bob's about to win if I show him this, can I keep quiet?
    Do I need all three to show something?
    None of mine match, do I show some other card instead?
    Cy says it's his card and he's not showing anybody. Can he refuse?
    Are you allowed to fib when someone asks you?
    I've got nothing, do I just say so?
    Ann's seen my rope before and it's my only match, do I still have to show it?
    Dad says bluffing about your hand is part of the game, is it?
    What do I say if I can't help?
    It's come around to me and I do have the wrench, can I pretend I didn't notice?
    Grandma asked about Mustard, and he's in my hand, am I obliged to show her?
    I'm saving this card as my secret weapon, can I hold it back?
    Is showing a card optional?
    Mom named my own character and I have that card, can I deny it to protect myself?
    I've got one but I don't want to show it, do I have to?
    Can you fib and say you've got nothing?
    I haven't any of those, what do I say?
    Bob's about to win if I show this, can I just pass?
    Are you allowed to lie in this game?
    I've only got the room, do I still have to show that?
    Dad said no and I'm sure he's got the rope, isn't he meant to own up?
    Is showing compulsory?
    None of mine match, do I show her some other card?
    It's my best card and it's a secret, can I pretend I haven't got it?
    What do I do when it comes to me and I've drawn a blank?
    Nan says it's none of our business what she's got, can she refuse?
    I'm the only one who knows about the dagger, can I sit on it when I'm asked?
    Do you have to tell the truth when you're answering?
    Cy reckons porkies are part of the game, are they, when someone asks for your card?
    I've one out of the three, is that enough that I have to cough it up?
    Can I say pass even if I could help?
    Ann's asked for Plum and it's come round to me and I'm holding him, is there any way out of it?
    Not even one of the three is with me, should I simply say no?
    Is it cheating to hold back a card you've been asked for?

who-sees:
  title: Showing a card
  words: secret private sees keep
  settles: after-answer
  text:
    - Show one card in secret, to the asker alone, and then keep it.
    - The asker crosses it off, and the others learn only that a card was shown.
  asks: |
    Does everyone get to see the card?
    Do I say the card out loud?
    Do I give her the card or just show it?
    Do I get my card back after showing it?
    Can the others look when I show?
    Do I lay it on the table for everyone?
    Do I lose the card once I've shown it?
    Who gets to see the card I show?
    Do I have to announce which card it was?
    Does she keep the card I show her?
    Do I hand it over or just let him look?
    Is the card mine still after I show it?
    Do I have to give my card away?
    Should the rest of the table see it?
    Do I show just the person who asked?
    Can I tell the room which card I'm showing?
    Do I pass the card across secretly?
    Are the other players allowed to see what he shows me?
    Does he take my card for good?
    Do I show it in secret?
    Do I flip it over for everybody?
    Is the card hers to keep once I show it?
    Do I give it to him for good?
    Do I hand over the card permanently?
    When I show a card, does it change hands?
    Bob just showed his card to the whole table, is that how it's done?
    Cy leaned over to see what Ann was shown, is that legal?
    Dee said the card out loud, was she supposed to?
    Remind me who gets a look at the card.
    Explain how to show a card without giving it away.
    Tell Gran whether she shows everybody or just the asker.
    Is it between me and the asker, or is it common knowledge?
    Do I do it on the sly or out in the open?
    Do I keep it under wraps from the others?
    If I'm showing the rope to Ann, does Bob get to see it too?
    Are the rest of us kept in the dark about which card it was?
    Do I lay it down for all to see?
    Is it meant to be hush-hush when you show?
    Do the others have to shut their eyes when I show it?
    How come she gets to see it and I don't?
    Can I show it under the table so only Daddy sees?
    I'm sitting between them, am I entitled to a peek?
    Does the card get passed round for everyone to read?
    Do I have to let the table know what Cy showed me?
    Showing is done openly or secretly?
    Who do I show the card to?
    Who gets to see the card?
    Who sees it?
    Do I show everyone?
    Do I show it to everybody or just her?
    Do I only show the person who asked?
    Is it just Ann who sees it?
    Do I show the whole table?
    Do the others get to look?
    Do we all see it?
    Can I see the card too?
    Am I allowed to look at what Bob shows Cy?
    Why can't I see the card he showed?
    Can other players peek when a card is shown?
    Is the card shown in secret?
    Do I show it privately?
    Is the shown card public?
    Should I hide it from the others?
    Do I put it face up on the table?
    Do I slide it over face down?
    Do I hold it up for everyone?
    How do I show a card?
    What's the proper way to show it?
    Do I have to announce which card it is?
    Should I tell everyone what I'm showing?
    Can I just whisper it to him?
    Do I need to tell the host which card I showed?
    Does the asker tell the rest of us what it was?
    Do I have to say what I was shown?
    Does Dee have to share what she saw?
    Only the one asking sees it, right?
    You don't show everybody, do you?
    Is it for her eyes only?
    Do the rest of us have to look away?
    Does Cy get to see as well, or only Ann?
    Do people who are out get to see the shown card?
    What's the rule on who sees the card?
    To whom I should show the card?
    I show to all or only to him?
    Do I show Mummy as well or is it a secret?
    Um, does this go to, like, everyone, or just the asker?
    Am I to reveal it to the entire company?
    Do I flash it to the lot of you or just the one?
    I've got one of those, do I tell everybody which?
    I have a match. Do I say its name or just show it?
    It's only the person who asked that gets to see, right?
    Bob showed Ann something, don't the rest of us get a look?
    I've found one to show, do I hand it over for keeps?
    Do I announce the card or keep it secret from the others?
    Do I hold the card up for everybody or just Mom?
    How come I don't get to see what he showed her?
    I've got one. Do I say out loud what it is?
    How do I show it without the others seeing, just slide it over?
    Should the others shut their eyes when I show it?
    Do I put it down on the table for all to see?
    They're passing a card under the table, why can't I see?
    Do I show everybody or just Ann?
    Bob showed Mom a card, do I get to see it too?
    I've got the one she asked for, do I say it out loud?
    Do I give him the card or only let him look?
    Dee's way across the table, how do I show her without the others seeing?
    Do I get my card back?
    I was about to lay the rope face up on the table. Is that how you do it?
    Who's allowed to see the card?
    Cy showed Dad something and won't tell me what, doesn't he have to?
    I showed my kitchen card, do I discard it now?
    Should the rest of us close our eyes or something when a card's being shown?
    Grandma just announced I have the wrench, dear. Wasn't that meant to be private?
    What do the other players get to know when someone shows?
    It wasn't my guess but I'm dying to know, can I peek at what she's showing?
    Ann wants me to say if it was a person or a weapon I showed Bob, does she get to know?
    Is the card showing secret?
    I slid my card over to Mom, is it still mine afterwards?
    I'm showing Plum to Dad, do I hold it up high or hide it?
    Does a card stay in my hand once it's been shown?
    Bob's craning his neck while I show Dee. It's only for her, right?
    I've got one for Mum, do I show everybody or just her?
    Bob's showing Ann something, can I see too?
    I've shown Dee my card, do I get it back?
    Dad's right across the table, how do I show him without the rest seeing?
    Who gets to look at the card?
    Nan's slapped it face up in the middle, wasn't it meant to be private?
    I didn't see what Cy showed, does he have to tell the rest of us?
    What do the others find out when a card's shown?
    It's not fair, why does only Ann get to see it?
    I've let Bob see the spanner, does it stay in my hand or get thrown away?
    Should the card be shown to all or only to the one who asked?
    They're whispering over a card down that end, are we not entitled to know which?
    Is it done on the sly?
    I'm about to show mine, should the others shut their eyes?
    Dee wants to know if it was a room or a weapon I showed Dad, does she get told?
    Once I've shown a card, have I lost it?
    I was skipped because I had none, do I still get a look at the one Mum's showing?
    Can everyone have a gander, or only whoever asked?

after-answer:
  title: After you are shown a card
  words: cross off end of turn
  text:
    - A card that you are shown is not part of the answer, so cross it off in secret. Its owner keeps it.
    - accuse_after_suggesting: Then your turn ends, unless you accuse.
      else: Then your turn ends.
  asks: |
    What do I do when someone shows me a card?
    What does it mean when I'm shown a card?
    Do I keep the card he showed me?
    Is my turn over after I see a card?
    She showed me the rope, does that mean it's the murder weapon?
    Do I cross off the card I was shown?
    Do I cross off all three or only the one I saw?
    What happens after a card's been shown?
    If he has the card, is it ruled out?
    Do I give it back after I've looked?
    Does my go end once somebody answers?
    Can I move again after my suggestion?
    He showed me a card, so what do I do with that?
    So a card I'm shown can't be the answer?
    Do I get to hang on to the card I was shown?
    Once I've seen a card, is it the next person's go?
    Do I write down what she showed me?
    What do I learn from being shown a card?
    Is that the end of my turn once I've been shown one?
    I've been shown the hall, does that rule it out?
    Do I roll again after seeing a card?
    Do I return the card to him?
    Cy's shown me the knife, so what does that tell me?
    I've been shown a card, is that the end of my go?
    I give the card back after I've looked, don't I?
    He's shown me Mustard, so does that mean it was Mustard or it wasn't?
    Ann showed me the rope, now what?
    What do I do after I see a card?
    Bob just let me see the library, does that mean it's the library or it's not?
    Is my turn over once somebody shows me one?
    I got shown Colonel Mustard. Do I cross him off?
    Do I get to keep the card she showed me?
    Mom showed me the wrench, so is that the murder weapon?
    I've seen the card and marked it, do I pass the dice now?
    What does it mean when someone shows you something?
    Dee proved me wrong, do I get to move again or am I done?
    Cy got shown a card and he's just staring at it. What's he meant to do?
    Should I write down the one I just saw?
    I asked for three things and Dad showed one, which do I cross out?
    Grandma had the kitchen, so I can rule that out, right?
    Anything left to do in my turn after the card gets shown?
    I got my answer from Bob, do I add it to my hand?
    Is it good or bad that she showed me Plum?
    Okay, I looked at it and gave it back, what comes next?
    Ann let me see the dagger, do I mark it where nobody can see?
    Could a card somebody showed me still be in the folder?
    Bob's shown me the rope, what do I do now?
    I've seen a card, is that my go over?
    What does it mean when someone shows you one?
    Ann's let me see Professor Plum, so is he the murderer or not?
    Do I cross off the one I was shown?
    Mum's just slid me the kitchen, do I keep it?
    I've had my look and ticked it, is there anything else before Cy goes?
    Dee showed one of my three, do I rule out all three or just that one?
    What comes after the card's been shown?
    Nan showed me the candlestick, does that mean I got it right?
    I have seen Dad's card, now what is the next step?
    Is a card I've been shown definitely not in the wallet?
    I've been given a peek at the library, do I put a line through it?
    Do I carry on after I get my answer, or pass the dice?
    So Bob has the dagger, where does that leave me?
    Cy's flashed me his card and they're all waiting, am I done?
    Is getting shown a card good news or bad?
    I just found out Ann has Mrs Peacock, do I mark her as innocent?
    My guess got knocked on the head by Dee's card, what am I to do with that?
    Right, I've clocked the card, do I jot it down and that's me finished?
    Do I get to keep Pop's card?
    Is Grandad's card mine now?
    Do I have to give Mum her card back?
    Can I keep the one Dad showed me?
    Do I put the X on the one I saw or the ones I didn't see?
    Which do I cross out, the one I was shown or the other two?
    Do I get to keep it?

unrefuted:
  title: When nobody can answer
  words: no one shows disprove
  text:
    - leftovers face-down: If nobody can answer, each of those cards is in the answer, in your own hand or face down.
      two_seats and not two_players none: If nobody can answer, each of those cards is in the answer, in your own hand or face down.
      else: If nobody can answer, each of those cards is in the answer, unless you hold it or it lies face up.
    - two_players beside and two_seats: You may look at one face-down card.
    - accuse_after_suggesting: You have not won yet, and may accuse at once or just end your turn.
      accuse_from centre: Your turn ends, and to win you must accuse from the centre in a later one.
      else: Your turn ends, and to win you must accuse in a later one.
  asks: |
    What does it mean if nobody shows a card?
    Do I win if no one can disprove me?
    Do I have to accuse if nobody shows anything?
    Nobody had any of them, is that the answer?
    What happens if everyone passes?
    No one showed me anything, what does that tell me?
    Everybody said no, have I got it?
    What if none of them has a card to show?
    It went all the way round, does that mean I've won?
    If nobody can answer, must they be the ones in the envelope?
    Is my turn over if no one can show?
    Does Bob get another turn if nobody shows him anything?
    Bob's guess just went all the way round with nothing shown, does he win?
    Nobody could help Cy and now he wants another guess, is that legal?
    Ann got no card and she's not accusing, is she allowed to leave it?
    Remind me what happens when a guess goes unanswered.
    Explain what it means when the whole table passes.
    Tell me the rule for when you draw a blank from everyone.
    Say I ask for Plum, rope, hall and get nothing back, what then?
    What's the procedure if everybody comes up empty?
    What happens when you stump the whole table?
    If it's crickets all round, have I cracked it?
    What if it does a full lap and no one bites?
    If not a soul can show, am I committed to accusing?
    It went right round and came back empty, where does that leave me?
    When no one has the cards, does that prove they're the solution?
    Everybody said no to mine, does that mean I'm the winner?
    What if I ask and nobody gives me a card, is that bad?
    Does Dee get a peek in the envelope because none of us could answer?
    Is there a reward for a suggestion nobody can knock down?
    No takers on a guess, what's the rule?
    All are saying they don't have, so what is the rule in that case?
    What happens if nobody can show?
    What if nobody has any of the cards?
    What if no one shows a card?
    What happens when no one can answer?
    What if nobody can disprove it?
    What happens if a suggestion isn't refuted?
    What if everyone passes?
    What if everybody says no?
    What happens if it goes all the way round?
    What if it comes back to me with no card shown?
    What do I do if nobody shows me anything?
    What do we do when nobody has one?
    What's the rule when no one can show?
    What does it mean if nobody has them?
    What does it mean when everyone passes?
    Nobody showed, what does that mean?
    No one had any, so what's the rule now?
    Nobody could answer, does that mean I win?
    Do I win if no one can disprove it?
    Does Ann win if none of us has a card?
    Is the game over if nobody shows?
    If no one shows, is that the answer?
    Does that mean they're in the envelope if nobody has them?
    If nobody answers, is my guess automatically right?
    Do I have to accuse if nobody shows?
    Am I forced to accuse when it goes unanswered?
    Can I just end my turn if no one has anything?
    Does an unanswered suggestion count as an accusation?
    Do I get another go if nobody can show?
    Do I get to guess again if everyone passes?
    Do I get to look in the envelope if no one shows?
    Does play just carry on when nobody can answer?
    If nobody shows, does it go to the next person's turn?
    Do I have to show my own card if no one else can?
    Does Bob have to tell us anything if nobody disproved him?
    Is there a penalty if nobody can answer my guess?
    What are my choices when no one can refute?
    Explain what happens when nobody has a card.
    Suppose none of us can help her, then what?
    And if no one's got any, what then?
    If nobody is having the card, then what happens?
    What is happening when all say no?
    What if nobody's got my ones?
    So, um, if it goes round and, like, nothing, what happens?
    What becomes of a theory that none can contradict?
    Nobody's got any of mine, does that mean I've cracked it?
    They've all said no, so what happens now with my guess?
    If no one can show, those must be the answer, right?
    It came all the way back to me with no card, am I the winner?
    It went all the way round and nobody had anything, what does that mean?
    No one showed me a card, so have I won?
    What happens when not one person can answer?
    Everyone passed on my guess, does that mean those are the ones in the envelope?
    Ooh, not a single card off anyone, what's that tell us?
    No one could prove me wrong, so is that it, have I done it?
    Nobody had anything! What does that mean?
    It went all the way around and no one showed, did I win?
    What happens if no one has a card?
    Everybody passed on my guess, do I have to make it my final answer?
    I asked Plum, rope, kitchen and got nothing. Are those the ones in the folder?
    No one could show Bob anything, is the game over?
    Does my turn just end if nobody can help me?
    They all said no, but I have the room myself, so what does that tell me?
    If everyone passes, is my guess automatically right?
    I stumped the whole table, now what?
    Ann got no cards and she's not accusing. Can she just sit on it?
    Not one person showed me a card, can I keep quiet and pass the dice?
    What are my choices when nobody proves me wrong?
    Grandma's guess came back empty, does that mean she's solved it?
    Two of those were my own and nobody had the third, is the third one it?
    Why didn't anybody show me anything?
    I got crickets on that one, do I cross them off or circle them?
    Nobody showed Dad a card, but could he be holding them himself?
    Do you win when nobody can answer you?
    All three of them shook their heads at my guess. Is that good?
    It's gone all the way round and nobody's got anything, what does that mean?
    Nobody showed me a card, have I won?
    What happens if no one can answer?
    They've all said no but the rope's mine, so what about the other two?
    Everyone passed on Plum, dagger, library, are those the ones in the wallet?
    Not a sausage from any of them, what do I do now?
    Is the game over if nobody has any of the three?
    No one could help Bob just then, does that mean he's cracked it?
    I got nothing back and none of them's in my hand, is that the answer then?
    All are saying they don't have, now what?
    What does it tell you when everybody passes?
    Nobody had mine, but the hall's face up on the table, so what have I learnt?
    I've stumped the whole table, does my go just end?
    Why did nobody show me anything?
    Nan asked and there was dead silence all round, what happens next?
    I've drawn a blank off all four of them, do I tick those three or circle them?
    If it comes back round to you with no card, what then?
    None of them had Scarlett or the spanner or the lounge, could they still be wrong?
    Dee got no cards shown and she's grinning, could she just be holding them herself?
    Does a guess nobody can knock down count as solving it?
    So has Ann won now?
    Does that mean I've won?
    Nobody had any, so does Bob win?
    No one could show her a card, is the game over?
    Did I win, since nobody showed me anything?
    I don't understand what's just happened, nobody showed anything.

accuse:
  title: Accusing
  words: accusation final answer solve once
  settles: accuse-where
  text:
    - accuse_from centre: Reach the centre of the board, then say "I accuse", with {a_suspect}, {a_weapon} and any {room}.
      accuse_from any-room: On your turn, from any {room}, say "I accuse", with {a_suspect}, {a_weapon} and any {room}.
      else: On your turn, from anywhere on the board, say "I accuse", with {a_suspect}, {a_weapon} and any {room}.
    - accuse_after_suggesting: You get one try in the game.
      else: You get one try in the game, and not in the same turn as a suggestion.
    - If it is right you win, and if not you are out.
  asks: |
    How do I accuse?
    How do I make an accusation?
    I think I know the answer, how do I say it?
    What's an accusation?
    How many accusations do I get?
    How do I make my final guess?
    What do I do when I've solved it?
    Can I accuse more than once?
    What do I have to name in an accusation?
    Do I only get one shot at the answer?
    I've worked it out, what do I do to win?
    Do I say my accusation out loud?
    How do I give my final answer?
    How many goes do you get at accusing?
    Can I have a second accusation?
    What do I say to accuse?
    How does the final guess work?
    I know who did it, how do I win now?
    Is it just one accusation each?
    What does it mean to accuse?
    Remind me how the final accusation works.
    Explain how you go for the win.
    Tell Bob what he has to do to make it official.
    Talk me through accusing, I'm not doing it yet.
    I'd like to know the procedure for a final answer.
    Is it one strike only for accusations?
    How many stabs at the solution does each person get?
    Is there a limit on final guesses?
    Do I write my accusation down or announce it?
    How do you lock in an answer?
    What's the proper way to solve the case?
    How do I do the big guess?
    I know who the baddie is, what do I have to do to say it for real?
    What are the formalities for pressing charges?
    How do accusations work?
    How do you accuse?
    Explain accusing, please.
    What are the rules for the final guess?
    How many times can you accuse?
    How many tries do you get at the final answer?
    Do you only get one accusation?
    It's one shot at the envelope, right?
    What do I do when I think I've solved it?
    How many chances are there for accusing?
    Um, if I wanted to, like, go for it, how does accusing work?
    I'm pretty sure I've got it, how do I do the final answer?
    I've only worked out two of the three, can I accuse with that?
    I know who and where but not the weapon, do I need all three to accuse?
    Gran thinks she knows, what does she have to do to accuse?
    To accuse I need the person, the weapon and the room, yeah?
    I think I've solved it, how do I make it official?
    I know the person and the weapon but not the room, is that enough to accuse?
    Right, I reckon I've sussed it. What do I say to accuse?
    I'm ready to go for it, is there something special I have to say?
    How do I lock in my answer?
    I think I know who did it! What do I do?
    I've got it down to one of each, how do I make it official?
    What do I say when I want to solve it?
    I'm ready to go for the win, what are the steps?
    Are there magic words for the big guess?
    Cy says he's figured it out. How does he tell us?
    How does accusing work?
    I know the killer for sure, do I have to name the weapon and the room too when I accuse?
    I want to lock in Mustard, wrench, library, how do I do that?
    Grandma's ready to name the murderer, what's the proper way?
    Do I say my final answer out loud?
    I'm done asking questions and I want to guess for real, how?
    My pad's only got three things left on it, so how do I call it?
    What has to be in a final guess?
    I'm going to risk it all. How do I let you know this one counts?
    Dee wants to solve the case, can you talk her through it?
    How do I arrest somebody?
    I've never gotten this far before, how do you do the last guess?
    How do you make your final guess?
    I've got it down to one of each, how do I go for the win?
    I'm in the middle and ready, what are the magic words?
    I know it, I know it, how do I tell everyone the answer?
    Do I need all three things in my big guess?
    Nan reckons she's cracked it, can you tell her how to do it properly?
    I'm fairly sure it's Mustard with the rope in the hall, how do I make that official?
    What's the drill for accusing somebody?
    I have solved the case, how to declare it?
    I'm going to chance my arm before Bob does, how do I go about it?
    My pad's all filled in bar three, so what are the steps to finish it off?
    Is there a special way to say your last guess?
    I'm ready to name and shame, how's it done?
    Dad's going for broke, what has he got to say?
    Can you talk me through doing the big reveal?
    I've never got as far as the final guess before, what's involved?
    I want to have a crack at the real answer, what do I need to do?
    How many tries do I get at the envelope?
    How many goes do I get at the final answer?
    How many tries do we each get at the envelope?
    Do we each get more than one shot at the envelope?
    Do I just say it, or do I open the envelope first?

accuse-where:
  title: Where you may accuse
  words: room centre corridor hallway
  text:
    - accuse_from centre: To accuse, you must be in the centre of the board, on your own turn.
      accuse_from any-room: To accuse, you must be in {a_room} on your own turn. Any will do, but not a corridor.
      else: You may accuse from anywhere on the board, even a corridor, on your own turn.
    - You may name any {room}, not only where you stand.
  asks: |
    Can I accuse from the hallway?
    Do I have to go to the middle to accuse?
    Can I accuse from anywhere?
    Can I accuse with a room I'm not in?
    Do I need to be in the murder room to make my final guess?
    Where do I go to make the accusation?
    Can I accuse from this room?
    Do I have to get to the centre before I can solve it?
    Can I accuse in the corridor?
    Does my accusation have to use the room I'm standing in?
    Can I name any room when I accuse?
    Is there a special place for accusing?
    Can I give my final answer from the kitchen?
    Which room do I need to be in for accusing?
    Do I need to reach the middle for my final guess?
    Can I accuse right here where I'm standing?
    Can I make my accusation between rooms?
    Must I go to the room where it happened to accuse?
    Is any room okay for an accusation?
    Can my accusation be a different room from where I am?
    In this version, where do you accuse from?
    Can I solve it from the hallway?
    Does it matter where my piece is when I accuse?
    Do I have to be in a room to accuse?
    Cy's accusing from the corridor, can he do that?
    Dee wants to accuse with the kitchen but she's in the hall, can she?
    I'm not accusing, I just want to know where you have to stand for it.
    Before I commit, do I need to be anywhere special to accuse?
    Do I have to leg it to the middle before I name the killer?
    Does the final guess need a trip to the cellar?
    Must my pawn be at the scene of the crime to accuse?
    If I think it's Plum in the study, do I need to get to the study to accuse him?
    Do I have to go to the stairs in the middle to do my real guess?
    Gran says you can only accuse from a room, is that so?
    For giving final accusation, any particular place is there?
    Where do I have to be to accuse?
    Where do you go to make the final guess?
    Can I accuse from the corridor?
    Do I need to be in a room to accuse?
    Do I have to be in the room I'm accusing?
    Must I be in the library to accuse with the library?
    Can I name any room in an accusation?
    Do you need to get to the centre to solve it?
    Doesn't Bob have to be in the middle for that?
    For final answer, where I have to go?
    I think it's the library but I'm miles from it, can I still accuse?
    You don't have to be in the actual room to accuse, do you?
    I've solved it but I'm out on the squares, where do I need to get to?
    Mum says I must go to the middle to accuse, is that right?
    I'm in the hall but I reckon it's the study, can my accusation be a different room?
    For the final guess do I need to be in the murder room?
    When you accuse you can say any room you like, right?
    I know the answer, do I have to get to the middle first?
    I'm out in the hallway, can I accuse from here?
    Do you need to be somewhere special to do the final guess?
    I'm in the conservatory and I'm dead sure, can I accuse from in here?
    My piece is in the corridor, I can still accuse, can't I?
    It's the kitchen but I'm in the study, must I trek over there to accuse?
    Can I do the big final guess from wherever I'm stood?
    I know it's the kitchen but I'm in the study, can I still give my final answer?
    Do I have to be in the murder room to accuse?
    I'm out in the hallway and I've solved it. Can I accuse from here?
    Where does my piece need to be for the big guess?
    The conservatory's clear across the board, do I have to hike over there to win?
    Can my final answer be a different room than the one I'm in?
    Bob accused while he was standing between rooms, does that count?
    Is any room okay for accusing?
    I'm one square outside the lounge, do I need to get inside before I solve it?
    Mom says I have to be standing in the library to say it was the library for the win. Do I?
    Do I go back to my starting square to accuse?
    I've got the answer and the closest room is the hall, will that one do?
    Can you solve it from anywhere on the board?
    For regular guesses I have to use my room, is it the same for the final one?
    Grandma's in the ballroom and wants to accuse somebody in the billiard room, may she?
    Is there a particular place you make your accusation from?
    I didn't roll enough to get in a room, so can I still make my final guess?
    We always raced to the scene of the crime to accuse. Is that required?
    Does it matter where I'm standing when I go for the win?
    Ann's stuck on the tiles and knows the answer, where does she have to get to?
    I know the answer but I'm in the kitchen, can I say it from here?
    Do I have to get to the middle for my final guess?
    I think it was the library, do I need to be in the library to accuse?
    Where do you have to be to solve it?
    I'm out in the hallway and I've got it, can I accuse from the squares?
    Bob's trying to give his final answer from the lounge, does that count?
    Can you make the big guess from anywhere?
    I'm in the centre, so can I name any room I like for my final answer?
    We always accused from wherever we stood, do I really have to trek to the middle?
    Which bit of the board do I head for to win?
    I'm one square off the centre, is that close enough to accuse?
    For the final answer, where should my goti be?
    I've sussed it and I'm miles away in the conservatory, where do I need to get to?
    Does the room in my last guess have to be where I'm standing?
    Nan's gone to the study because she thinks it happened there, is that the right place to accuse?
    Must I go back to my starting square to give the answer?
    My little man's in the ballroom, where does he go to say who did it?
    Dad says you can only accuse in the middle, is he having me on?
    Will any old room do for making an accusation in?
    I've never set foot in the billiard room, can I still name it from the centre as my final answer?
    I know who did it, I know who did it! Can I say it from the lounge?
    I've worked it out! Can I say it from where I am?
    Could I leg it to the middle and nick her answer?

accuse-when:
  title: When you may accuse
  words: same turn after suggestion out of turn
  settles: accuse-where
  text:
    - accuse_from centre: You may accuse once in the game, on any turn of your own, from the centre of the board.
      accuse_from any-room: You may accuse once in the game, on any turn of your own, from any {room}.
      else: You may accuse once in the game, on any turn of your own, from anywhere.
    - accuse_after_suggesting: It may come straight after your suggestion, or without one.
      else: It may not be in the same turn as a suggestion, which ends your turn.
  asks: |
    Can I accuse right after my suggestion?
    Can I accuse when it's not my turn?
    Do I have to wait for my turn to accuse?
    Can I accuse on my first turn?
    Do I have to suggest before I accuse?
    Nobody showed, can I accuse straight away?
    Do I have to wait till next turn to accuse after guessing?
    Can I shout out the answer during Bob's go?
    Can I guess and then accuse on the same go?
    Can I accuse at any time?
    Can I accuse without making a suggestion first?
    Someone showed me a card, can I still accuse this turn?
    I know it now, can I jump in before she does?
    May I accuse now, having just suggested?
    Can I do a suggestion and an accusation in one go?
    Am I allowed to accuse during someone else's turn?
    No one had anything, can I go for it right now?
    Does accusing have to be on my own go?
    Can I accuse as soon as I know?
    Can I accuse at the start of my turn?
    Do I need to wait a round before accusing?
    Can I accuse right now?
    Can I interrupt to accuse?
    Bob just accused in the middle of my turn, is that legal?
    Ann suggested and then went straight for the envelope, is that allowed?
    Just asking, could I accuse this turn if I wanted?
    I reckon I've cracked it, do I have to wait till my go?
    Can I butt in with an accusation before Cy beats me to it?
    Can I blurt out the solution whenever I like?
    Do I need to roll before I can solve it?
    Can I skip the suggesting and go straight to accusing?
    Nobody showed, so can I turn it into an accusation on the spot?
    Can I follow up my guess with an accusation in the same breath?
    Is it too early in the game for someone to accuse?
    Does everyone have to have had a turn before you can accuse?
    Accusing out of turn, allowed or not?
    When can I accuse?
    When are you allowed to make an accusation?
    Can you accuse on your first turn?
    Am I allowed to accuse before rolling?
    Can I accuse straight after a suggestion?
    Can I suggest and accuse in the same turn?
    Do I have to wait until next turn to accuse?
    I just suggested, can I accuse now as well?
    Can Ann accuse right after being shown a card?
    Do I have to suggest first before I accuse?
    I know who did it, when am I allowed to say?
    At what point may one formally accuse?
    I've just worked it out and it's Bob's go, can I accuse now?
    She made a suggestion and now she's accusing straight after, is she allowed?
    He's guessed and accused on the one turn, can he do both?
    You have to wait for your own go to accuse, don't you?
    It's only the first round, is it too early to accuse?
    How many goes do you get at the final answer?
    You only get the one accusation, don't you?
    I know who did it! Do I have to wait till my go?
    Can I accuse in the middle of Grandma's turn?
    Can I just shout the answer out whenever I've cracked it?
    Nobody had anything, can I accuse straight away or wait a round?
    Can I suggest and then accuse in the one go?
    I just did my guess, can I go for the envelope on this same turn?
    Mum's going to get it before me. Can I jump in and accuse now?
    Dad just asked and now he's accusing too. Can he do both?
    Nobody showed me, so can I go right ahead and accuse this go?
    I know the answer but it's Bob's turn, can I say it now?
    I just made a guess, can I do my final answer on the same turn?
    When am I allowed to solve it?
    Do I need to do a regular guess before the final one?
    Ann's about to win and I figured it out too! Can I jump in ahead of her?
    Can you shout out the answer any time?
    Dee showed me the last card I needed, do I have to wait a whole round to accuse?
    I'm in a room and it's my go, can I skip the asking and go straight to accusing?
    How many times in a game can I accuse?
    Dad says you can't guess and accuse in one turn. Is that right?
    Is there a number of turns we have to play before anybody can solve it?
    It clicked for me during Mom's question, when's my first chance to say it?
    Cy wants to give his final answer in the middle of my turn, can he?
    Can I accuse right after I suggest?
    I'm not quite sure yet, can I hold my final answer for a later turn?
    Grandma's asking if we all give our answers at the end or whenever we're ready. Which is it?
    At what point in my turn does the big guess go?
    I already passed the dice to Bob and now I've got it, do I have to wait until it comes back around?
    I've just asked and nobody had anything, can I do my final guess right now?
    Can I accuse when it's not my go?
    It's Bob's turn but I've worked it out, can I shout it?
    When are you allowed to go for the answer?
    We've only been round once, is it too early to accuse?
    Can you ask and accuse in the same go?
    Ann's going to get there before me, can I jump in ahead of my turn?
    I've only this second reached the middle, can I accuse now or wait till next go?
    How many final guesses do we each get?
    That card Dee showed me was the last piece, do I really have to wait a whole round to accuse?
    Is there a set number of rounds before anyone can solve it?
    Dad's made a suggestion and now he wants to accuse straight after, can he?
    Can I give the final answer in my very first chance?
    The penny dropped during Mum's question, when's the soonest I can say it?
    I'm bursting to tell, do I have to wait for my go?
    At what point can you make an accusation?
    Nan's calling out the solution in the middle of Cy's throw, does it count out of turn?
    Do I get just the one shot at accusing all game?
    I'm not sure enough yet, can I leave my accusation till a later go?
    I've used my question this turn, does that rule out the big guess till next time?
    Can I lock it in right now or do I have to wait a whole round?
    Can I go for it now, or must I wait till my next go?

verdict:
  title: Checking an accusation
  words: envelope look check right wrong
  text:
    - deal digital: I hold the answer, and say only whether an accusation is right or wrong.
      else: Only the accuser may look in the envelope, in secret, and I say whether they are right.
    - If they are wrong, the answer stays hidden, and nobody else learns which part was wrong.
  asks: |
    Who checks the envelope?
    Does everyone get to see the envelope when I accuse?
    How do we know if an accusation is right?
    Do I show the cards if I'm wrong?
    Do I tell the others which bit I got wrong?
    Do I look in the envelope myself when I accuse?
    Do we all find out the answer when someone accuses wrongly?
    Do the cards go back in the envelope after a wrong accusation?
    Will you say which part was wrong?
    Do people show cards for an accusation?
    Do I read out what's in the envelope?
    Can I tell everyone what I saw in the envelope?
    When I accuse, who looks to see if it's right?
    Do the others see the cards when I check?
    If I'm wrong, do I say what the answer was?
    Do I peek at the envelope privately after accusing?
    Does everyone find out which card I had wrong?
    How does an accusation get checked?
    After a wrong accusation, do we all get to look?
    Do I put the three cards back if I was wrong?
    Can I open the envelope once I've accused?
    Do I have to keep quiet about what I saw in the envelope?
    Do I get told which part was wrong?
    Bob's seen the envelope and he was wrong, can he tell us what's in it?
    Do we get told which bit Cy messed up?
    Do I tell everyone what was in the envelope if I'm wrong?
    Do I have to say which part I got wrong?
    Do the cards go back in the envelope if it's wrong?
    Does everybody see the answer after a failed accusation?
    Does the accuser check the envelope alone?
    Who looks in the envelope when someone accuses?
    Do I say my accusation out loud before I look?
    I've made my accusation, do the others get to see the envelope?
    Only the one who accuses looks inside, right?
    Bob's checked and he's wrong, does he say what was in there?
    I'm dying to know, can I look in the envelope without accusing?
    Who gets to look in the envelope when Cy accuses?
    I've said my accusation, do I open the envelope in front of everyone?
    Can I have a little peek in the envelope?
    Dad blew it. Does he have to tell us which bit was wrong?
    I looked and I was wrong, do I tell them the real answer?
    She was wrong, so the cards just go back in the envelope without us seeing, yeah?
    When I check the answer, do I do it under the table?
    She looked in the envelope and went quiet, don't we get told?
    I said my final answer, do I open the folder now?
    How do we find out if she's right?
    Bob accused, do we all get to see the cards?
    Who checks the envelope after an accusation?
    I looked and I was wrong, do I show everybody?
    Ann missed it. Does she have to tell us which one she got wrong?
    Do you tell me if I got it or do I look myself?
    Dad just made his big guess, can I open the packet for him?
    I'm checking my answer, should I hide the cards while I look?
    What do I do with the three cards if they don't match what I said?
    Cy gave his final answer and wants to flip them over on the table, should he?
    Do we get to hear the real answer when somebody misses?
    Grandma's accused Plum, so how does she check?
    Can I look over Mom's shoulder while she checks her final answer?
    Dee says she was so close, can we ask what part was off?
    I've named all three for real, who says whether I won?
    Is checking the answer done in private?
    I blew it, do I slide them back in without saying what they were?
    Bob's accusation is the same as mine would be. Can I look in the folder with him?
    What happens with the case file right after someone accuses?
    I've said my final guess, how do I find out if it's right?
    Do I open the wallet now that I've accused?
    Bob's made his accusation, do we all get to look?
    Who checks the answer?
    I've accused and I've got the envelope in my hand, do I look in secret?
    Dee's given her final answer, does she read the three cards out?
    Will you tell me if I've got it right?
    I've looked and it's not what I said, do I show the others?
    After a final guess, who gets to see inside?
    Dad's accused and peeped and pulled a face, does he have to say which bit was wrong?
    Cy's named his three, can I be the one to open it for him?
    How do we know whether an accusation's correct?
    I have declared Plum, rope and hall, who will verify it?
    Nan's guess was off, do the cards go back in the wallet without us seeing?
    Does the answer get revealed if the final guess is wrong?
    I've done my big guess, can I tip the packet out on the table?
    Ann's just accused Mustard, so is it her that looks or you?
    Do the rest of us get told which one he missed on?
    Mum's gone for it and we're all on tenterhooks, how's it settled?
    Is checking the envelope after you accuse done privately?
    Which part did I get wrong?

out:
  title: A wrong accusation
  words: out eliminated lose
  settles: verdict
  text:
    - After a wrong accusation you are out, with no more turns and no second try, and the others play on.
    - You keep your cards hidden, and must still answer suggestions.
    - Nobody else learns which part was wrong.
  asks: |
    If I'm out do I still have to show my cards?
    Do I get another chance if I accuse wrong?
    Do I still take turns after a wrong accusation?
    Do I lay my cards down when I'm out?
    Can I still make suggestions once I'm eliminated?
    Does the game end if someone accuses wrongly?
    What if my final answer is wrong?
    Do we skip Bob when asking, now that he's out?
    Can I still win after getting it wrong?
    Do you still answer when you've been knocked out?
    Am I finished if I accuse wrongly?
    Once you're out, do you still answer people?
    Do I get to keep rolling after a wrong accusation?
    What do I do for the rest of the game if I got it wrong?
    Do my cards get shown to everyone when I'm eliminated?
    Does the game carry on after a wrong accusation?
    Is there a penalty if my accusation is wrong?
    What's the punishment for a wrong final answer?
    Do I get another try if my accusation's wrong?
    What happens to me if my final guess isn't right?
    Do I miss a go or lose completely for a wrong accusation?
    If I guess the envelope wrong, am I out of the game?
    What happens if I accuse and I'm wrong?
    I'm out, so I don't answer.
    I'm out, so I don't have to show anything, right?
    Do I still answer now I'm out?
    Does Bob still have to show cards?
    Does she still show cards now she's out?
    Can I still move now that I'm out?
    Bob just accused and got it wrong, is he out for good?
    Cy's out but he's still rolling the dice, is that legal?
    Ann blew her accusation and now she won't show cards, can she refuse?
    Dee got it wrong and wants another crack, is that allowed?
    Remind me what happens when you accuse and miss.
    Explain what being out means.
    Tell Bob what he does now he's been eliminated.
    I want to know the downside before I accuse.
    What's at stake if my accusation's off?
    What's the worst that can happen if I go for the envelope?
    If I go for broke and I'm wrong, is that me finished?
    Is it curtains if I name the wrong killer?
    Is it sudden death if you accuse wrong?
    What's the damage for a botched accusation?
    What if I jump the gun and accuse the wrong person?
    Say I accuse Mustard and it's really Plum, what becomes of me?
    If I only get the weapon wrong in my accusation, do I get let off?
    Do you get a second life after a bad accusation?
    Am I benched for the rest of the game or just a round?
    I've crashed out, do I still have a job to do?
    I'm out, so can I go and watch telly or do you need my cards?
    Now that I've blown it, do I throw my hand in?
    Do Cy's cards get shared out now he's eliminated?
    Does the question still go to Dee when she's out of the running?
    Ann's knocked out, does the turn just skip her?
    Does one wrong accusation end it for all of us?
    Do we start over now she's accused wrongly?
    Can somebody who's out still make guesses?
    Can a knocked-out player come back and win?
    If my big guess is wrong, do I have to stop playing?
    I got it wrong, do I still get to have goes?
    Do I have to show Mummy my cards even though I lost?
    What if I look in the envelope and it's not my ones?
    Gran's accusation was a dud, where does that leave her?
    What are the consequences of a mistaken accusation?
    After wrong accusation he is fully out or he can continue?
    If the final answer backfires, what then?
    What happens if my accusation is wrong?
    What if I get the accusation wrong?
    What happens after a wrong accusation?
    What if my final guess is wrong?
    What if I open the envelope and it's not right?
    What's the penalty for a false accusation?
    What's the rule for accusing wrongly?
    What do I risk by accusing?
    Am I out if I accuse wrong?
    Do you lose if your accusation is wrong?
    Are you eliminated for a bad accusation?
    Do I just miss a turn if I accuse wrongly?
    Am I still out if only one part was wrong?
    Is the game over if someone accuses wrong?
    Do the others keep playing if I get it wrong?
    Bob got it wrong, so what happens to him?
    What does Cy do now that he's out?
    What do you do once you're out?
    Do I still show cards if I'm out?
    Do I still have to answer after a wrong accusation?
    Does Dee still answer even though she's out?
    Do eliminated players still show cards?
    Do we skip people who are out when we ask?
    Can I still ask Bob for cards now he's out?
    You still have to show when you're out, don't you?
    Do I keep my cards after I'm out?
    What happens to my cards if I accuse wrongly?
    Does she have to turn her cards over now she's lost?
    Do I still get turns after a wrong accusation?
    Can I still roll and move when I'm out?
    Can you make suggestions after you're knocked out?
    Is there any way back in after a wrong accusation?
    If accusation goes wrong, then what will happen?
    When I am eliminated I must still show the cards?
    If I say the wrong murderer, can I not play any more?
    So, er, if I go for it and mess it up, what then?
    What fate awaits one who accuses falsely?
    If I stuff up the accusation, am I done for?
    Dad's accused and it was wrong, is the game finished for everybody?
    Mum got the final answer wrong, do the rest of us keep playing?
    I blew my accusation, can I have another go at it later?
    I'm out of the game, so do I turn my cards over for everyone?
    Now that I'm eliminated do I still have to answer people?
    Bob's been knocked out, he doesn't get turns any more, does he?
    I got it wrong before but I've worked it out since, can I accuse again?
    If you're out you still show cards, right?
    If I mess up my accusation can I try again later?
    What if I accuse and I stuff it up?
    Grandad got it wrong, does he still get to roll?
    If I get the final guess wrong I'm out, right?
    I'm knocked out, can I go watch telly or do you still need my cards?
    Dee's out. Do we still ask her?
    Since I'm eliminated shall I just put my cards face up?
    I accused already and got it wrong but now I really know, can I have one more try?
    Is there any downside if I just yolo an accusation?
    Uncle Pete guessed the envelope wrong, does the game end or do we carry on?
    Sure I'm out now, I don't have to show anybody anything, do I?
    What do I lose if my accusation's a dud?
    Grandma's bombed out, do we skip her when we're asking?
    He accused wrong and he wants to keep rolling, can he?
    I got my final answer wrong, am I out?
    What happens if you accuse and miss?
    I'm out, so do I still have to show cards?
    Do I get a second chance at the big guess?
    Bob blew his accusation, does he still roll?
    Ann's eliminated. Should she lay her cards down for us?
    Does the game end when somebody accuses wrong?
    I lost already, can I go watch TV or do you need me for something?
    Cy guessed wrong for real and he's crying, is there any way back in by the rules?
    Can somebody who's out still ask questions?
    Dad's knocked out, do we skip him when we go around for cards?
    I missed and now I know what it really is, can I try again next turn?
    Grandma accused the wrong person, do the rest of us carry on?
    What do I do with my hand now that I'm out?
    I'm about to go for it, but what if I'm wrong?
    Dee says she doesn't have to answer since she lost. Is that true?
    Do you just miss one turn for a bad accusation, or all of them?
    Mom struck out, do we split up her cards?
    I messed up the ending, what's my job for the rest of the game?
    I got my final guess wrong, am I out?
    What happens if you accuse and it's not right?
    I'm out, do I still have to show my cards when people ask?
    Bob blew it, does he still get to throw?
    Can I have another try if I muck up the big guess?
    Dad's guessed wrong and he's putting his cards face up, should he?
    I said the wrong one and I'm sad, can I still play?
    Does the game stop when somebody accuses wrongly?
    Dee's knocked out, do we skip her when the question goes round?
    My accusation went wrong, what is my role now?
    What's the penalty for a bad final answer?
    Nan got it wrong and wants to go and put the kettle on, do we still need her?
    I've stuffed it up, can I at least keep asking questions?
    Cy's out after his guess, what happens to his hand?
    I'm tempted to gamble on the answer, what do I lose if I'm wrong?
    Do you only miss a go for accusing wrong, or is that you done?
    Ann made a hames of her final guess, do the rest of us carry on?
    I was wrong but now I know the answer, can't I go again?
    Do people who are out still answer?
    Nan guessed wrong ages ago, does she still get a go?
    Oops, I meant the other room, I already looked but can I accuse again?
    So am I just dead? Can I go upstairs?
    I got it wrong, can I leave the table now?

guilty:
  title: Your own character
  words: murderer killer me myself guilty
  text:
    - pawns: In this box the pawns are not {suspects}, so yours is never part of the answer.
      else: Any {suspect} can be the one, even your own character or one that nobody plays. You would not know, and you can still name them and win.
  asks: |
    Could the murderer be my own character?
    Can I be the killer?
    Would I know if I was the murderer?
    Can I win if my character did it?
    Do I lose if I'm the murderer?
    Can the killer be someone nobody's playing?
    Is the murderer one of us?
    What if it turns out to be me?
    Can I accuse myself?
    Does the murderer know they did it?
    Could it be Plum even though no one's playing him?
    Am I a suspect as well?
    If I'm the murderer, do I try to hide it?
    Is it always one of the players who did it?
    What happens if my own person is in the envelope?
    Can I accuse a character who isn't being played?
    No one's playing Mustard, could he still be the murderer?
    Can a character that nobody chose be guilty?
    Could the one who did it be an unused piece?
    Might I have done it myself?
    Is it possible that I'm the one who did it?
    If my character's the killer, can I still win?
    Does it matter if I turn out to be the murderer?
    Does the killer have to be somebody at the table?
    Can Peacock have done it if she isn't in the game?
    Am I out if I'm the murderer?
    Will I be told if I'm the killer?
    Could it be me without me knowing?
    Is my own person ruled out?
    Can any of the six be the murderer?
    If it's me that did it, do I accuse myself?
    Can my own character be the murderer?
    Could I be the killer without knowing?
    Can I accuse my own character?
    Can I still win if my character did it?
    Does the murderer win by getting away with it?
    Can the murderer be someone no one is playing?
    Are the unused characters still suspects?
    I'm playing Plum and it's looking like Plum, can it be me?
    If I'm the murderer, wouldn't I know?
    I think my own character did it, can I still win?
    Nobody's playing Mrs White, so it can't be her, can it?
    I'm Mrs Peacock, could I be the murderer without knowing?
    If it turns out my character did it, do I lose?
    Wait, can the killer be one of the people playing?
    If it was Scarlet and I'm Scarlet, do I have to confess?
    Can I be the murderer?
    I'm Colonel Mustard and I think it was Colonel Mustard, can I still win?
    Would I know if I did it?
    Nobody's playing Peacock, so she can't be the killer, right?
    If it turns out to be my guy, do I lose?
    Everything points to me! Do I really turn myself in?
    Is the killer always one of us at the table?
    Bob's playing Plum and acting shifty. Does he know whether he's the one?
    I don't want to be the bad guy, could it be my lady?
    Can you win by accusing yourself?
    There's only three of us, so are there still six people it could be?
    I figured out my own character did it, am I supposed to cover it up?
    Mom's Miss Scarlett and it was Miss Scarlett, does that count against her?
    I crossed off Green because I'm Green. Was that a mistake?
    I'm Professor Plum, could I be the murderer?
    Can it be somebody nobody's playing?
    It's looking like it was me, can I accuse myself?
    If my character did it, do I lose?
    Would I know if I was the killer?
    Everyone keeps saying my lady did it, am I the baddie?
    Nobody picked Dr Orchid, so can we rule her out?
    All my notes point at Mustard and I'm Mustard, can I still win?
    Does the murderer get told at the start?
    Dad's being Reverend Green and acting shifty, would he know if he'd done it?
    I think I'm the culprit, should I be trying to get away with it?
    Surely the vicar can't be the one, or can any of them?
    Turns out I might have done it, do I have to dob myself in to win?
    I didn't do it! Am I in trouble?
    She said it was me, am I in trouble?
    That's me! Does that mean I can't play?
    My character's card is face up, can I still play?

last-player:
  title: If everyone is wrong
  words: last left default nobody wins
  text:
    - The last player left does not win by default, and must still accuse correctly.
    - If everyone accuses wrongly, nobody wins.
  asks: |
    Do I win if everyone else is out?
    What if we all accuse wrong?
    I'm the last one in, have I won?
    Does the last player standing win?
    What happens if nobody gets it right?
    Can the game end with no winner?
    Everyone else got it wrong, do I still have to accuse?
    Who wins if we're all out?
    Only Dee's left, does she win by default?
    What happens when there's one player left?
    Can everybody lose?
    The other two are out, so do I just win?
    If everybody's accused wrong except me, is it over?
    What if not one of us gets it?
    Does anybody win if we all guess wrong?
    Do I have to solve it even if I'm the only one left?
    Is it a win if you're the last one not eliminated?
    Suppose all the accusations are wrong, what then?
    Could the murderer get away with it?
    Does the last player left win?
    Everyone else is out, so have I won?
    Dee's the only one who hasn't been knocked out, has she won?
    Ann says she wins because the rest of us are out, is that true?
    Everyone's blown it but me, so is the game mine?
    All four of us got it wrong, so who wins?
    If none of us cracks it, does the closest one win?
    If everyone else is out, do I win?
    Do I win automatically if I'm the only one left?
    What happens when there's only one player left?
    Does the last one standing still have to solve it?
    If Bob and Cy are both out, does Ann win by default?
    What if everybody accuses wrongly?
    What happens if we're all out?
    Can nobody win?
    Is it possible for the game to end with no winner?
    The other three have all accused wrong, have I won?
    There's only me still in, do I have to carry on and solve it?
    Everyone else has gone out, so I'm the winner, aren't I?
    I'm the only one left standing, is that a win?
    We've all guessed wrong now, what happens?
    Both of them got knocked out, do I win without accusing?
    What if all of us get it wrong?
    Everyone's accused and nobody got it, so who wins?
    Everybody else is out so I win automatically, right?
    Only Nani is left, does she still have to solve it?
    I'm the last one standing, do I have to keep playing?
    If the last person blows it too, does the murderer get away with it?
    The boys have both knocked themselves out. Does that make me the winner?
    They've all crashed out bar me, is it mine by default?
    Suppose not one of us gets it, who's won then?
    Everybody else is out, do I win?
    What if we all get it wrong?
    Bob and Ann both blew it and it's just me, do I still have to solve it?
    Does the last one standing win automatically?
    All four of us missed our final answers. Who won?
    Grandma's the only one left in, is it over?
    It's two of us and Dad just accused wrong, so that's a win for me, right?
    Can I win by just waiting for everyone else to mess up?
    I'm the last one and I got it wrong too, now what?
    Does the murderer get away with it if nobody's right?
    Cy's claiming victory because the rest of us are knocked out. Does that count?
    I've outlasted them all, do I keep taking turns by myself?
    Mom's the only one who hasn't accused, does she need to get it right?
    It's only Nan left, does she still have to guess?
    Is it last one standing?
    Bob and Dee have both blown it, do I win without doing anything?
    That's every one of us out, so who's the winner?
    Can the game end with nobody winning?
    I'm the only one still in, do I have to walk to the middle and get it right?
    All the others have accused wrongly, is it a walkover for me?
    Dad's plan is to sit back until we've all knocked ourselves out, would that win it for him?
    I'm the last one and I might be wrong too, what happens then?
    Does the murderer get away with it if no one's right?
    It was just the two of us and Ann guessed wrong, is it mine by default?
    Mum's the sole survivor and she's claiming victory, can she?

points:
  title: Points and places
  words: score second ranking partly right
  text: There are no points and no second place. Only an accusation with all three cards right wins, and two out of three is wrong.
  asks: |
    Are there points?
    How do you score?
    Is there a second place?
    Do I get anything for two out of three?
    Do we keep score?
    Who comes second?
    Does the closest guess win?
    Is there a runner-up?
    Do you get partial credit?
    How many points is a win?
    Do we play on for second and third?
    Is there a ranking at the end?
    Does it count if I only got the room wrong?
    How do we keep the score?
    Is there a scoring system?
    Do you earn points for anything?
    Who's second if I win?
    Do I get something for getting the murderer but not the weapon?
    Does anyone come last?
    How is it scored?
    Do we need to add up points?
    Is nearly right worth anything?
    Are there places, like first, second and third?
    Do I get marks for each right card?
    Should someone be keeping a tally?
    Bob got Plum and the rope but not the room, does that count as a win?
    Do you score anything for getting the weapon right?
    Do we keep playing for second place?
    Is two out of three enough to win?
    Are there points in this game?
    Is there any scoring, or just a winner?
    I had the person and the weapon right, do I get anything for that?
    Ann won, but who came second?
    There's no scoring in this, is there?
    I was closest, does that make me runner-up?
    I got two out of three, does that count for anything?
    Do you get points for anything?
    I was nearly there, how do we work out who's runner-up?
    Should somebody be keeping score?
    Do I get half marks for the right room?
    Can we play on to see who comes second?
    How do you keep score?
    Ann won, so who came in second?
    Do you get points for each right one?
    I had the person and the room and only missed the weapon. Is that close enough?
    Is there partial credit?
    I've got a pencil ready to tally, what are things worth?
    Bob solved it, do we play on for second and third?
    I got the killer right, isn't that the main thing?
    Do I earn anything for showing cards?
    We were both wrong but I was closer, do I beat Dee?
    Cy wants to know how many points he has, does he have any?
    I crossed off more than anybody, do I get a bonus for that?
    Do you get points in this?
    Ann's won, so who came second?
    I had the person and the room and only missed the weapon, isn't that near enough?
    I've got a pen ready, do we need to keep score?
    I got the murderer right, do I get half a win?
    Bob's solved it, do the rest of us play on for places?
    Are there marks for each correct part?
    I've crossed off more than anybody, do I get anything for that?
    Does closest count?
    Dee was only one card out and Cy was two, does she rank above him?
    I don't want to be last, is there a silver medal?

winning:
  title: Who is winning
  words: lead ahead closest
  text: Nobody can tell until someone accuses, as each player's notes are secret.
  asks: |
    Who's winning?
    Who's in the lead?
    Am I winning?
    Who's ahead?
    Who's closest to solving it?
    Is Bob winning?
    Who's doing best so far?
    Who's losing?
    Is anyone close yet?
    Who do you think is going to win?
    Who is winning at the moment?
    Can you tell who's in front?
    How am I doing compared to the others?
    Who's nearest to the answer?
    Who's in front right now?
    Is Mum beating us?
    Which of us is winning?
    Is anybody winning yet?
    Who's got the most worked out?
    Am I in the lead?
    Who's furthest ahead?
    Am I losing?
    Can you tell who's going to win?
    Who's leading?
    So who's winning, then?
    I've lost track, is anybody ahead?
    We've been going a while, who's in the lead?
    I've crossed off a ton, am I in the lead?
    Is anybody close yet?
    Bob looks really smug, is he about to win?
    I just got back from the kitchen, who's ahead?
    Grandma's been awfully quiet, has she nearly got it?
    We're half an hour in, how's everybody doing?
    Can you tell who knows the most?
    Dad says he's way out in front. Is he?
    I feel totally behind, am I in last place?
    Who do you think's going to get it first?
    It's between me and Ann, I bet. Which of us is closer?
    Cy keeps asking if he's beating Mom, is there any way to know?
    I've just come back with the biscuits, who's ahead?
    Dad's looking very pleased with himself, is he in the lead?
    Am I doing well?
    I've crossed off loads, am I beating Bob?
    Can you tell who's closest to solving it?
    Nan's been scribbling like mad, is she nearly there?
    We've been going half an hour, how do things stand?
    Who is leading as of now?
    You've heard every question, so who's your money on?
    I feel like I'm miles behind, am I losing?
    Ann says she's thrashing us, is she?
    Is there any way to see who's in front?
    I need to know whether to panic, is anyone about to win?

glass:
  title: The magnifying glass
  words: die symbol spyglass snoop
  text:
    - board master-detective: On a magnifying glass square, you may look at one card from another player's hand, drawn blind.
      extra_deck clue and deck clue: The magnifying glass on a die counts as one. After your suggestion, draw one Clue card and do what it says, only one even for two glasses.
      extra_deck clue: The magnifying glass on a die counts as one. This game is played without the Clue cards, so draw nothing.
      else: I know of no magnifying glass in this box's rules.
  asks: |
    What does the magnifying glass count as?
    How many do I move for the magnifying glass?
    What if I roll two magnifying glasses?
    Do I get two cards for two magnifying glasses?
    What are the magnifying glass squares for?
    I landed on a magnifying glass, what happens?
    What's the symbol on the die?
    Can I snoop at someone's card?
    Do I get to choose which card I see on the magnifying glass space?
    What are the spyglass spaces on the board?
    There's no one on this die, what's the picture worth?
    How does snooping work?
    One die has a magnifying glass, how far do I go?
    Is the magnifying glass a one or a zero?
    Three and a magnifying glass makes what?
    What do you do on a magnifying glass space?
    When I snoop, can I pick the card?
    Whose card do I look at on the magnifying glass square?
    How many cards can I see when I snoop?
    Do I draw the card blind when I snoop?
    What does landing on the spyglass let me do?
    Both dice show the glass, what do I get?
    What's a snoop?
    Can I look at one of his cards for landing on the glass?
    I rolled the magnifying glass, what does that get me?
    I got the little glass on the die, what happens with that?
    What does the magnifying glass mean?
    Cy got two magnifying glasses and took two cards, can he do that?
    Remind me what the magnifying glass is about.
    One face of this die has no dots, what does that mean?
    What number is the spyglass supposed to be?
    A glass and a four, how many squares does that make?
    Does the glass count for nothing or for one?
    If the glass comes up, do I pick up first or move first?
    What's the little looky glass on the dice?
    Why's there a lollipop picture on my dice?
    On the dice one lens is printed, what is its use?
    What does the magnifying glass do?
    What's the magnifying glass on the dice for?
    What happens if I roll the magnifying glass?
    What do I do when I get a magnifying glass?
    How much is the magnifying glass worth?
    Does the magnifying glass count as a one?
    How many spaces do I move for the glass?
    Do I get two cards for two glasses?
    Do I still move if I roll the magnifier?
    What's this symbol on the die?
    Why is there a picture instead of a one on this dice?
    This lens symbol means what?
    I got the spyglass picture, what does it do?
    I've thrown a five and a magnifying glass, how many is that?
    One die shows the little lens, how many squares do I move?
    The spyglass is just a one, isn't it?
    I got a three and the picture, what does that add up to?
    Bob's on a spyglass space and wants one of my cards, is that right?
    She says that square lets her take a look at a card of mine, does it?
    I've stopped on the magnifying glass, whose card can I look at?
    I rolled a four and the spyglass thingy, so how far do I go?
    The magnifying glass is worth one, right?
    I rolled the glass and got into the lounge, do I take the card first or guess first?
    Does the Clue card come before my suggestion?
    Both dice are magnifying glasses! Do I get two cards?
    Double glasses, how many Clue cards is that?
    I landed on a magnifying glass square, what do I get?
    When I snoop do I get to choose which card I see?
    What are these spyglass spaces on the board?
    This dice hasn't got a one, it's got a picture. What's that mean?
    Ann says she gets to pull a card out of my hand because of that square, is that true?
    There's a wee magnifier where the one should be, what's it worth?
    I've rolled two of the spyglasses, is that two cards or one?
    I rolled a magnifying glass, what does that mean?
    How many spaces is the little picture on the die worth?
    I got a five and the spyglass thing, so how far do I go?
    Both dice came up magnifying glasses! Do I get two cards?
    Why is there no one on this die?
    There's a lollipop looking thing on my dice, what is it?
    I got the detective symbol, do I draw before or after my guess?
    Does the magnifier count as a number?
    Bob rolled the glass and says it's wild and he can go anywhere. Can he?
    What do I do when the die shows the icon?
    Grandma threw a four and a picture, what does that add up to?
    Is the looking glass a zero?
    I rolled the symbol, do I still get to move or only take a card?
    Ann got two of the little lenses, how many steps is that?
    My friend's dice has a magnifying glass on it, should ours?
    I've seen a little spyglass picture, does it mean anything in this game?
    Dad says if you throw the magnifier you get a card, is that in this one?
    Is there a magnifying glass rule?
    On the set at school one side of the dice has a lens, what's that count as here?
    Bob's on about landing on a magnifying glass to snoop at a card, can we?
    What number is the detective glass worth?
    We've borrowed a dice and it's come up with a magnifying glass, what do I do?
    There's no magnifying glass in our box, are we missing something?
    Do we have those looking-glass squares?
    I got the Sherlock glass thingy, do I get something?
    Cy saw a video where they rolled two magnifying glasses, does that happen in ours?
    Does the lens symbol have any use?

extra-deck:
  title: Clue cards and Bonus cards
  words: extra deck question mark draw
  text:
    - extra_deck clue: The 29 Clue cards are a standard part of this box. When a die shows the magnifying glass, draw just one after your suggestion, read it out and do what it says.
      extra_deck bonus: The 13 Bonus cards are optional, and not used with two players or teams. You may stop on a question mark to draw one, and do what it says.
      else: This box has no extra deck of Clue cards or Bonus cards.
    - deck none and not extra_deck none: This game is played without them.
  asks: |
    Do I draw the Clue card before or after my suggestion?
    When do I take a Clue card?
    What are the Bonus cards?
    Do we have to use the Bonus cards?
    What are the question mark spaces for?
    How many Clue cards are there?
    How many Bonus cards are there?
    Do I have to stop on the question mark?
    Do we use Bonus cards with two players?
    Are there any special action cards in this one?
    Do I read the Clue card out loud?
    Are the Clue cards optional?
    What's the second deck for?
    How do I get a Bonus card?
    Is there a pile to draw from?
    Who reads the Clue card?
    Do you carry out the Bonus card or do we?
    Does this box have Clue cards?
    Are we playing with the Bonus cards?
    When exactly do I pick up the Clue card?
    Are we supposed to use this extra pile?
    Is there an extra deck in this version?
    What do I get for stopping on a question mark?
    Do I take the Clue card first or make my guess first?
    How many are in the Bonus deck?
    Bob just drew a Clue card without rolling the glass, is that legal?
    Ann's keeping her Clue card secret, doesn't she have to read it out?
    Dee stopped on a question mark, does she get something?
    Remind me when the Clue cards come into it.
    Explain the little deck next to the board.
    Tell me what the question mark squares are.
    Talk us through the Bonus cards.
    I don't understand these special cards.
    There's a stack left in the box that isn't people, weapons or rooms, what's it for?
    What's the deal with the cards with the magnifying glass on the back?
    We haven't touched that side pile all game, when are we meant to?
    Are these like Chance cards in Monopoly?
    What triggers one of the action cards?
    How do you earn a card from the extra pile?
    Do I still get the Clue card if I don't reach a room?
    Can I ignore a Clue card I don't like?
    The Clue card says whoever has the rope must reveal it, do we have to obey that?
    Do I get a Bonus card for walking over the question mark, or must I stop?
    Is drawing a Bonus card compulsory?
    Can we leave the extra deck in the box?
    Are the Clue cards part of the proper game or an add-on?
    Do the special cards get shuffled in with the rest?
    When do I get one of the surprise cards?
    What happens on the squiggly question square?
    How come she got a special card and I didn't?
    What are these newfangled bonus things?
    Does our edition even have an extra deck?
    What are the Clue cards for?
    How do Clue cards work?
    What's a Clue card?
    When do I draw a Clue card?
    When do you pick up one of the Clue cards?
    What do I do with a Clue card once I've drawn it?
    Do I have to do what the Clue card says?
    Do we have to use the Clue cards?
    How many Clue cards do I take?
    Does Bob get a Clue card for that?
    Can a Clue card make me reveal something?
    How do the Bonus cards work?
    When do I get a Bonus card?
    Are the Bonus cards optional?
    Can we play without the Bonus cards?
    Explain the Bonus deck.
    What are the question marks for?
    What does the question mark space do?
    What happens if I land on a question mark?
    Do I take a card for landing on this question mark square?
    What's this other pile of cards?
    What's the extra deck for?
    Does this version have the special cards?
    For what are the cards with question mark?
    We never had these extra cards in my day, what do they do?
    I've drawn one of the Bonus cards, what am I supposed to do with it?
    There's a second pile of cards in the box, when do they get used?
    My piece is on a question mark, so I take a card, right?
    I've got a Clue card here, do I keep it secret or read it?
    How many Clue cards come in the deck?
    How many Bonus cards are there meant to be?
    We can leave the Bonus cards out, can't we?
    There's a whole other deck here that says Clue on it, what's that for?
    I got the little magnifying glass on the dice, what does that do?
    When do we get to pick up a Clue card?
    I've landed on a question mark, what happens?
    There's only two of us, do we still use the bonus deck?
    Can I stop early on the question mark to get a card?
    I've picked up a Clue card, do I read it out loud?
    I've got a bonus card, what do I do with it now?
    What are all these question marks on the floor about?
    What's the stack of red cards for, the ones that aren't suspects?
    Do I have to land dead on the question mark to get a card?
    There's a second stack of cards in here, what's it for?
    What are Clue cards?
    I drew one of the special cards, do I read it out loud?
    When do we get to pick from that other pile?
    We never had these extra cards when I was young. Are they part of the regular game?
    How many of the bonus cards should there be?
    I picked up a card with instructions on it, do I just do what it says?
    Are the action cards optional or standard?
    Nobody's touched the little deck yet, how do you earn one?
    Bob's hiding the Clue card he drew, isn't he supposed to tell us what it says?
    How many do I take from the special deck at a time?
    These ones have writing instead of people and weapons, how do they get used?
    Do I draw from that pile every turn?
    Cy wants one of the surprise cards. What has to happen first?
    I've landed on a question mark, what do I do?
    What are the bonus cards for?
    There's another little pack in the box, do we need it?
    Do we have to use the bonus ones?
    I'm going past a question mark square, can I stop on it and take a card?
    How many bonus cards should there be?
    Bob's picked up a bonus card, does he just do what it says?
    Are we playing with the question mark cards this time?
    I'm on the squiggle with the dot, do I get a prize?
    These ones have writing on like Chance cards, when do we draw them?
    Why have some squares got question marks?
    Nan finds the special cards confusing, can we leave them in the box?
    I've found thirteen cards that aren't people or rooms or weapons, what are they?
    We're doing boys against girls, two teams. Do the Bonus cards stay in?
    Do teams use the Bonus cards?

extra-turn:
  title: Extra and missed turns
  words: another go miss skip lose
  text:
    - An extra or a missed turn comes only from a card that says so, or from your own house rule.
    - Tell me, as in "I get another turn" or "I miss a turn", and I will keep track.
  asks: |
    Is there any way to get a second turn?
    Can a card give you another go?
    Am I allowed two turns in a row?
    How does an extra turn work?
    Can you ever miss a turn in this game?
    What makes you lose a turn?
    Is there a miss a go card?
    What happens when a card says miss a turn?
    Are there extra turns in this game?
    What do we do if a card gives someone another turn?
    Is missing a turn a thing in this?
    Can you handle it if someone has to skip a go?
    Do any of the cards let you go twice?
    Can someone be made to miss a go?
    Do you ever get a bonus turn?
    Is it possible to lose a turn?
    Do some families play with extra turns?
    How do I tell you that I've got another go?
    What if the card says take another turn?
    Can a card make you skip your turn?
    This card says I miss a go, do I really have to?
    Is there any way to get two turns in a row?
    My card says take another turn, is that a real thing?
    Can a bonus card make you miss a go?
    I rolled doubles, do I go again?
    Is there any way to get an extra turn?
    My card says take another turn, how do I let you know?
    Can you ever lose a turn in this game?
    Bob drew one that makes him miss his go. Will you remember to skip him?
    Do you get a bonus turn for a twelve?
    I get to go twice, what do I say so you don't move on to Ann?
    Dad says three doubles and you lose your turn, is that a thing here?
    How do I tell you somebody's being skipped?
    We play that doubles roll again, can you keep up with the extra turns?
    Cy says he gets a free turn for reaching a room first. Does he?
    What makes a person miss a turn?
    I have to sit this round out because of a card, what do you need from me?
    Grandma got two sixes and grabbed the dice again, does she get another go?
    I've thrown a double, do I get another go?
    Do you go again on a six?
    My card says have another turn, how do I let you know?
    Can you ever miss a go in this?
    Bob's card says he misses his next turn, will you keep track of that?
    Double six has come, do I get one more chance?
    Is there any way to get two goes in a row?
    Dad says I lose a turn for throwing two ones, is that a real rule?
    Nan's helping herself to an extra throw for her double, is she entitled?
    What gets you a free go?
    We've agreed Cy has to sit one out, what do I say so you skip him?
    That's three doubles running, do I miss a turn like in Monopoly?
    Where do extra turns come from?
    I'm owed a second go, how do I claim it?

leaving:
  title: When a player leaves
  words: quit bed drop out early
  text:
    - leavers_cards shared: When a player leaves, their cards are shared out among the others, and the game goes on.
      else: When a player leaves, their cards are laid face up for everyone to cross off, and the game goes on.
    - Just tell me who is leaving.
  asks: |
    What happens to your cards if you leave?
    If Gran goes to bed, do we share out her cards?
    Does a leaver's hand go face up?
    Who gets the cards when somebody quits?
    Can someone drop out halfway, and what about their hand?
    Suppose I had to go early, would you all see my cards?
    Do we redeal if a player leaves?
    What if someone has to go home in the middle?
    Can we carry on if one of us stops playing?
    Bob has to go soon, what do we do with his cards?
    What's the rule when a player gives up?
    Do we split up her hand if she goes?
    What happens if somebody leaves the game?
    What if one of us has to leave early?
    When someone drops out, do we see their cards?
    Gran wants to go to bed, what happens to her hand?
    Do we deal out the cards of someone who's left?
    Can the game go on if a player goes home?
    If I quit, where do my cards go?
    What's our rule for people who leave?
    Somebody has to go, do we start over?
    Do a quitter's cards get turned over?
    Can I leave in the middle of a game?
    Who gets Dad's cards now that he's gone?
    She's gone home, what do we do with her cards?
    Now Bob's left, do we get to see his hand?
    He's off to bed, do his cards get shared or turned up?
    With our house rule, what happens to a leaver's cards?
    Gran's gone, who takes her hand?
    If I have to go, do you deal my cards to the others?
    Dee has to go home, what do we do with her cards?
    Grandad's had enough, can he drop out without spoiling it?
    Grandpa's going to bed, what happens to his cards?
    Auntie's taxi is here, what happens with her hand?
    I have to go to practice, what do I do with my cards?
    What happens if someone quits?
    Grandma's heading to bed, can we keep playing without her?
    Bob's ride is here. Do we have to start over?
    Can I drop out in the middle?
    Cy wandered off and isn't coming back, do we turn his cards over?
    I'm bored and I don't wanna play anymore, how do I get out of the game?
    Do we get to see the hand of a person who leaves?
    Dad got called in to work, how do we take him out?
    Ann has to go home, do I need to tell you?
    Will it wreck the game if I leave now?
    Mom's giving up to go start dinner, where do her cards go?
    How do we remove a player partway through?
    Dee stormed off and left her hand on the table. What now?
    Nan's off to bed, what do we do with her cards?
    Can someone drop out halfway?
    I've got to go in five minutes, can you carry on without me?
    Bob's stormed off in a huff, do we have to start again?
    What happens to your hand if you quit?
    Dee's lift is here, do we turn her cards over?
    I'm bored and I don't want to play any more, can I stop?
    Dad's been called into work, how do we take him out of the game?
    Does it wreck the game if one person goes home?
    Cy's fallen asleep and we're carrying him up, does everyone get to see what he had?
    How do I tell you somebody's packed it in?
    Ann has to leave for tuition, can the remaining people continue?
    I'm going to have to shoot through, who do I give my cards to?
    What's the rule when a player gives up early?
    My ride's coming in ten minutes, who gets my hand when I leave?
    I have to be off soon, what happens to my hand?

seen-by-all:
  title: Cards that everyone has seen
  words: face up revealed public
  text: A card that lies face up, or that was shown to everyone, is not part of the answer. Everyone crosses it off.
  asks: |
    Do we tick off the two that are face up on the table?
    Do we all cross off the face-up ones?
    So do we all cross that off?
    Ann showed that to everybody, can we all mark it?
    Which ones were face up?
    Remind her which ones were face up, the dog's lying on them.
    What were the face-up cards again?
    Read out the cards that are face up.
    Which weapon was it that got shown to everybody?
    What was the card that we all got to see?
    Which cards has everybody seen?
    Which card was revealed?
    What's been revealed so far?
    Which cards do we all know are innocent?
    What has been ruled out for everyone?
    Can a face-up card be the murderer?
    The rope's lying face up, so it can't be the rope, right?
    I missed the card that Bob had to reveal, what was it?
    Which cards are out in the open?
    Tell me the ones on the table again, I can't see them from here.

watching:
  title: When someone else is shown a card
  words: learn others deduce listen
  text:
    - You learn that whoever showed it holds at least one of the three, and that those who passed hold none.
    - If you know that two of them are elsewhere, it was the third.
  asks: |
    I don't get to see it, so what am I even supposed to learn from that?
    What do I learn when somebody else is shown a card?
    Is there any point listening on other people's turns?
    Should I write anything down when it isn't my go?
    Bob showed Ann something, does that tell me anything?
    Can I work out which card she showed him?
    What use is it to me if I can't see the card?
    Do I learn anything from someone passing?
    Cy said he had none, should I note that?
    What am I meant to do while the others are asking?
    How do I get anything out of other people's questions?
    What does it tell the rest of us when a card is shown?
    Why is Dee scribbling when it's not even her turn?
    Do I mark anything when Bob shows Cy a card?
    How can I guess what they showed each other?

tactics:
  title: Asking well
  words: strategy tips knack clever
  text:
    - Ask about cards that you have not crossed off.
    - To find out about one card for certain, name it with two that you hold yourself.
  asks: |
    Is there a knack to this?
    Is there a trick to it?
    What's a good strategy?
    What's the best way to play?
    How do you get good at this game?
    How do I find out about the weapons, I only ever get shown rooms?
    They keep showing me the same card, how do I stop that?
    How do I choose what to ask about?
    Is there a clever way of asking?
    How do I narrow it down faster?
    Why does Dad always win, what's his secret?
    What tactics do good players use?
    Should I just guess at random?
    How do I pin down one particular card?
    I've asked about a room and got nowhere near a weapon. Is there a knack to this?

slips:
  title: A slip
  words: mistake accident aloud wrong box
  text:
    - If a card was seen or said aloud by accident, play on, and whoever noticed may cross it off.
    - If you crossed off a wrong card, rub it out or ring it.
  asks: |
    Uh-oh, I colored in the wrong box. What do I do?
    I've crossed off the wrong one, what do I do?
    I ticked the wrong line on my sheet, is that bad?
    Can I rub something out on my sheet?
    I marked the wrong card by mistake, can I change it?
    My card says wrench, no, wait, was I not supposed to say that?
    I said my card out loud by accident, does it matter?
    Oops, I just told everyone what I've got, is the game ruined?
    I dropped my card and everybody saw it, what now?
    I accidentally saw one of Bob's cards, what should I do?
    She blurted out her card, do we have to start again?
    I showed it to the wrong person by mistake, what happens?

house-rules:
  title: House rules
  words: own variant change
  text: >
    You can play by your own rules. Tell me of one die, everyone showing a card, spare cards face down,
    a leaver's cards shared out, or an extra or missed turn, and I will follow it.
  asks: |
    Can we use house rules?
    Are we allowed to make up our own rules?
    Which house rules do you know?
    Can we change the rules?
    Can we play it our family's way?
    What rules can we change?
    Do you allow variations?
    Can we make up our own rules?
    We always play with just one die, can you go along with that?
    In our family everybody who has a card shows it, could we do it that way?
    Which house rules can you handle?
    We like to leave the extra cards face down, will you let us?
    Do we have to play by the book?
    Grandma has her own way of playing. Can you follow it?
    When somebody quits we'd rather share their cards out, can you do that instead?
    How do I tell you about a rule we do differently?
    We lost one of the dice, can we switch to a one die game?
    Is it okay to change a rule if we all agree?
    At the cabin we play it a bit differently, will that confuse you?
    I'd like to tweak things to make it easier for the kids, what can you adjust?
    Dad wants to use the rules he grew up with, are you flexible?
    We've always played it our own way, is that all right with you?
    We've lost a dice, can you cope if we play with just the one?
    In our family everybody who has a card shows one, can we do that?
    Which rules will you let us change?
    We'd rather keep the leftover cards face down, will you go along with it?
    Do we have to stick to the book?
    When someone goes home we like to share their cards out, can you do it that way?
    Nan has her own version from the sixties, can you follow hers?
    How do I tell you about a family rule?
    At our place we bend a few things, which ones can you handle?
    Are house rules allowed?
    We want to tweak it a bit for the little ones, can we?
    We've all voted to change a rule, will you play along?

# It has no title, so no screen lists it. Its asks keep a question from getting the answer to another.
unknown:
  text: I don't know that. If it is a rule, look in your rulebook, or agree on one.
  asks: |
    What do I do if the dice land on the floor?
    Do I get another go for a six?
    Do doubles give you an extra turn?
    If I roll a double, do I go again?
    Is going again on doubles a real rule or did Dad make it up?
    Does Dee have to miss a turn for peeking?
    What if we tie on the roll to start?
    What happens if two people roll the same number for going first?
    Do the characters have special powers?
    What age is this game for?
    Who invented this game?
    What year did this come out?
    Why did the murderer do it?
    What's the motive?
    How much does this game cost?
    Where can I buy more sheets?
    What if we run out of notepad sheets?
    What do we do if we've lost the rope?
    A pawn's missing, what do we use?
    What if I showed the wrong card by accident?
    What's the penalty if someone lied about not having a card?
    What if someone forgot to show a card earlier?
    What happens if I miscounted my squares?
    Can I change my suggestion after I've said it?
    What if two people accuse at exactly the same time?
    Can I push another pawn out of the way?
    Can I send someone back to start?
    Can I swap places with another pawn?
    Who shuffles the cards?
    Who should deal?
    Do we need a dice cup?
    Can I roll the dice one at a time?
    Can someone else roll for me?
    What if the die lands crooked against the board?
    What if the dog eats a card?
    What if I spill my drink on the board?
    What happens when the Clue cards run out?
    Do we reshuffle the Bonus cards?
    Can I trade a Bonus card?
    Where does the envelope have to be kept?
    Can we pause and finish tomorrow?
    Do I have to sit next to my character's square?
    Does it matter which colour you are?
    Which character is the best?
    Can I whisper to another player?
    Can I tell someone what cards I have?
    Can I help my little brother with his notes?
    Can I use a pen instead of a pencil?
    Can I move somebody else's piece on my turn?
    Can I move a weapon instead of my pawn?
    Can you go outside the house?
    Is there an upstairs?
    What does the winner get?
    Does the winner go first next game?
    Is there a forfeit for losing?
    What if someone saw my sheet?
    Can I ask to see a card again if I forgot it?
    What if I forgot to write it down?
    Can I bribe someone to show me a card?
    What if I roll before the last person has finished?
    What if I knock over a piece?
    Can I eat at the table while playing?
    What happens if you roll a seven?
    Is rolling a twelve special?
    What happens on a double one?
    Can I buy an extra move?
    How many times can we play in a row?
    Can a latecomer be dealt in?
    Are phones allowed at the table?
    What if the envelope falls open?
    What if we forgot to put a card in the envelope?
    Can we make the game harder?
    Is there a junior version?
    Can I hide in a room?
    Can I set a trap?
    Can I fake my notes to trick people?
    How many squares are on the board?
    How far is it from the kitchen to the ballroom?
    Is there a rule about who keeps the dice?
    Can I split the dice between two pawns?
    What if a card is bent and we can tell what it is?
    Do we have to do the voices?
    What happens if I fall asleep?
    Can I pass the dice and not move at all?
    Can I keep a Bonus card and use it later?
    Can I save my Clue card for later?
    Do I hang on to a Bonus card or play it straight away?
    Can I give my Clue card to someone else?
    How many Bonus cards can I hold at once?
    Do used Clue cards go to the bottom of the pile?
    What's the best Bonus card?
    Is there a cap on how often I can take the secret passage?
    Can someone lock the secret passage?
    Can I hide inside the secret passage?
    Can two people be in the tunnel at once?
    How many magnifying glass spaces does the board have?
    How many question marks are on the board?
    Can I snoop twice in one turn?
    Can someone refuse to be snooped on?
    How many doors does the ballroom have?
    Does going through the door count as a step?
    Do I count the square I'm standing on?
    How old is Colonel Mustard?
    Was the victim married?
    Why was he killed?
    What time did the murder happen?
    Who found the body?
    What's Professor Plum a professor of in the story?
    Can I walk through the cloakroom?
    Can I go back to my starting square?
    Does a knocked-out player's pawn come off the board?
    What happens if I roll the same number three times?
    What if one die rolls under the sofa?
    Do I re-roll if the dice hit a pawn?
    What if the dice land on top of each other?
    Is there a penalty for moving too far by mistake?
    What if I moved the wrong piece?
    What if I went out of turn?
    What happens if I show two cards by mistake?
    What's the punishment for cheating?
    What if a card was dealt face up by accident?
    What if somebody was dealt too many cards?
    Can I throw away a card I don't want?
    Can I swap my character for another one?
    Can I buy a look at somebody's card?
    Can two of us agree to share information?
    Is there a rule against texting during the game?
    How long can I take to make my suggestion?
    Is there a timer for accusations?
    What if there's a tie?
    Can we save the game for next week?
    Can a new player take an empty character halfway through?
    Is it suitable for a five-year-old?
    How old do you have to be to play?
    Who makes this game?
    Is there a film of this?
    What are the weapons made of?
    Who has to put the game away?
    Which seat should I sit in?
    Who gets to choose a colour first?
    Does the youngest pick their piece first?
    Can I use the weapon on another player?
    Can I stand on the furniture squares?
    What if we lose the dice?
    Can we use a dice app?
    What if the pencil breaks?
    Can I rub out my notes?
    Can we play with the lights off?
    Is there a rule about who holds the envelope?
    Am I allowed to stand up and walk round the table?
    Can I get a bonus for visiting all the rooms?
    What are the odds of guessing right?
    What's the record for the fastest game?
    Do I have to shake the dice?
    Is blowing on the dice allowed?
    Do you get one more chance on a six?
    Can two people tie for the win?
    Does stepping through the door use up a square?
    Does his pawn come off the board now he's out?
    How many times in a game may I use the tunnel?
    Is there a limit on using the passages?
    How many spyglass squares are there on the board?
    Did the victim have any family?
    Who inherits the house?
    Where does the victim's body go?
    What if the die leans against the box?
    Is there a penalty for showing the wrong person?
    What happens if I peek by accident?
    What if two dice show the same number?
    Can I choose not to move?
    Is it okay to stay put in the corridor?
    Is there a number of magnifying glass squares?
    Who was the victim's wife?
    Who's the victim related to?
    Where does a Clue card go once it's been used?
    What are the Intrigue cards about?
    Can I shove his piece out of the way?
    What happens if I roll doubles?
    Do I get another turn for doubles?
    Do doubles mean anything?
    Do you roll again on a double six?
    Is there a penalty for three doubles in a row?
    Does snake eyes do anything special?
    Do I get an extra go for a six?
    Can I go to any room if I roll a double?
    Can I re-roll if I don't like my number?
    Can we trade cards?
    Can I swap a card with Bob?
    Are you allowed to exchange cards?
    Can I give one of my cards away?
    Can I sell information to another player?
    Are we allowed to make deals?
    Can Cy and I share notes in secret?
    Are secret alliances against the rules?
    Can I ask for a new hand if mine's rubbish?
    Is there a time limit on turns?
    How long are you allowed to think?
    Can we skip someone who takes too long?
    Are we supposed to use a timer?
    How long do I get to look at the card?
    What if the die falls off the table?
    Does it count if the dice go on the floor?
    The dice rolled off the table, do I roll again?
    What's the rule for a cocked die?
    Do I re-roll both if one lands on its edge?
    Do the dice have to land on the board?
    Can someone join late?
    Can Dee join in the middle of the game?
    Is it too late to add another player?
    Can someone take over my hand?
    Can Mum play my turn while I'm on the phone?
    Can we change seats halfway through?
    Can I switch characters mid-game?
    Who gets to pick their character first?
    What if two of us want the same colour?
    Is there an official tournament rule set?
    Is there a handicap rule for little kids?
    Can we play with two murderers?
    Is there a rule that the loser tidies up?
    Can the murderer kill other players?
    Can you steal a card from someone?
    Can I pick up a weapon and carry it around?
    Can you lock a door?
    Can I climb out of a window?
    What happens if someone cheats?
    What's the penalty for peeking at someone's cards?
    What if I accidentally saw Bob's hand?
    What do we do if someone drops a card face up?
    Do we have to restart if someone saw inside the envelope?
    What if there are two weapons in the envelope by mistake?
    What do we do if a card is missing from the box?
    What's the rule if a card turns up under the table?
    Is there a forfeit for rolling out of turn?
    What if someone's turn got skipped three rounds ago?
    Can I take my move back?
    Is it touch-move, like in chess?
    Once I've let go of my piece, can I change my mind?
    What if the board gets knocked and the pieces move?
    What if we can't remember where a pawn was?
    Am I allowed to look at someone else's notes?
    Can I take notes on my phone?
    Is it legal to use my own paper?
    Is there a rule about what you can write down?
    Do I have to use the notepad?
    Can I take a photo of the card?
    Am I allowed to use a solver app?
    Can spectators give advice?
    Is table talk against the rules?
    Are we allowed to talk during someone else's turn?
    Do the cards have to stay above the table?
    Can I take my cards with me when I go to the loo?
    Can we bet on who wins?
    Does the winner deal next time?
    Who's supposed to be the dealer?
    Is there a maximum number of rounds?
    Can we agree to a draw?
    What's the rule if we run out of time?
    Can we mix two different sets together?
    Can we use a coin in place of a lost pawn?
    If double comes, do I get one more chance?
    It is permitted to change cards with the neighbour?
    Do I get a prize if I go in every room?
    Um, is there, like, a jail or anything in this?
    At my nan's you missed a go for dropping the dice, is that a real rule?
    I caught sight of Bob's hand by mistake, should we deal again?
    I saw one of Mum's cards, do we need to restart?
    A card fell face up during the deal, do we start again?
    We've opened the envelope and there's two rooms in it, what now?
    There's no suspect in the envelope, is the game void?
    I threw the dice on Ann's turn by mistake, do I keep that number?
    He rolled too early, does he have to roll again?
    Can I put false marks on my sheet to fool Dad?
    The die's gone under the table, does it still count?
    I've rolled two fours, do I get anything special?
    Bob and I both rolled six to start, what do we do?
    I moved and now I've changed my mind, can I go back?
    Dad's taking forever, is there a rule to hurry him up?
    My cards are useless, can I trade one with Dee?
    Uncle's just walked in, can we deal him a hand?
    The revolver piece has gone missing, does it matter?
    I showed her a card that she didn't ask for, is there a penalty?
    We both want to be Miss Scarlet, who gets her?
    Who picks their character first?
    I didn't use all my roll, can I give the rest to Bob?
    I forgot what he showed me, can I see it again?
    Mum's whispering to Dee, is that against the rules?
    The cat's knocked the pieces off, where do they go back?
    We've used up all the sheets, what do we write on?
    How many magnifying glass squares does this board have?
    Does the victim have any relatives in this version?
    Does it make any difference which colour I pick?
    The dice is leaning against the box, do I roll again?
    Do you get another go for doubles?
    Can I swap a card with my sister?
    I accidentally saw Dad's cards, do we have to start over?
    Is there a time limit on a turn?
    Auntie's just arrived, can she join halfway through?
    Can I take my move back if I haven't let go of the piece?
    What's the penalty for peeking at someone's sheet?
    Can I take a photo of my notes?
    We've lost the candlestick, can we use a button?
    Are we allowed to play for money?
    What do we do when the Clue cards run out?
    Can I save my bonus card for later?
    Can I change my character in the middle of the game?
    What age is this meant for?
    There's two weapons in the envelope, what do we do?
    I rolled when it wasn't my go, does that roll count?
    Can me and Cy make a secret deal to share answers?
    Can I climb out of the window?
    What happens if you roll snake eyes?
    Does the loser have to pack up?
    Is there a rule about swapping seats?
    Am I allowed to write fake stuff on my sheet?
    A card flipped over while I was dealing, do I redeal?
    Can somebody else roll for me while I'm in the loo?
    Can I snoop on the same person twice in a row?
    Can I lock a door behind me?
    Do little ones get a head start?
    How many times do we have to shuffle?
    Can I reroll if I don't like my number?
    What if we have to stop for dinner, can we finish tomorrow?
    Is there a prize for three sixes in a row?
    One dice went in the crisps, do I throw it again?
    I got double five, don't I get another roll?
    I peeked at Mum's sheet, am I disqualified?
    Can we put a timer on Grandad?
    I'll give you a sweet for a look at your card, is that allowed?
    We dealt Bob in and he isn't playing, do we need to redeal?
    Can I nominate someone to move for me?
    I said the wrong weapon by accident, can I say it again?
    One of the dice fell on the floor, do I roll it again?
    The die landed crooked against the box. Does it count?
    Ann and I both rolled a six to go first, how do we break the tie?
    I accidentally saw Bob's cards, what are we supposed to do?
    Dad just realized he had the rope three turns ago and didn't show it. How do we fix that?
    What's the penalty for getting caught cheating?
    I showed Mom the wrong card by mistake, does she get to see another one?
    We opened the folder and there's two weapons in it, so who wins?
    Can I trade cards with someone?
    Dee just got here, can she be dealt in halfway through?
    Cy and I both want to be Professor Plum. Who gets him?
    I already let go of my piece, can I change my mind and go the other way?
    I said rope but I meant wrench and nobody's answered yet, can I take it back?
    Can I switch characters in the middle of the game?
    The dog bumped the table and the pieces went everywhere, how do we decide where they were?
    Grandma rolled when it wasn't her turn. Does she keep that number?
    We skipped Bob by accident last round, does he get to make it up?
    Am I allowed to take a picture of my pad?
    Can I use an app to work out the answer?
    I forgot what Ann showed me last round, does she have to show me again just because I ask?
    I need the bathroom, can Mom take my turn for me?
    What age is this game meant for?
    Dad peeked in the folder when nobody was looking. Is he disqualified or do we restart?
    I dropped my whole hand face up, do we have to redeal?
    We lost the candlestick card, how can we play without it?
    Does the winner go first in the next game?
    Bob offered me a dollar to go easy on him, is there a rule about bribes?
    Can two players make a secret alliance?
    I forgot to draw my Clue card last turn, can I take it now?
    The special deck ran out, do we reshuffle it?
    Where do the used Clue cards go?
    I drew a Clue card that's impossible to do right now, do I get a different one?
    I rolled the magnifying glass but ended in the hallway with no guess. Do I still draw?
    Can I save a Clue card for later?
    My Clue card says one thing and the rulebook says another, which wins?
    What exactly do all twenty-nine Clue cards say?
    Ann's out of the game and her piece is in the hallway, do we take it off the board?
    I'm already out, do I have to follow a Clue card somebody else draws?
    Can a player who's out give hints about strategy?
    Are we allowed to change seats partway through?
    We have to stop for dinner and can't finish, is there an official way to call it early?
    I blurted out my final answer on Dee's turn, what's the penalty?
    Bob looked in the folder and told us all the answer. Does the game still count?
    I started saying I accuse and then chickened out, am I locked in?
    Does somebody have to cut the deck?
    How many times should the cards be shuffled?
    Do I deal starting on my left or with myself?
    My partner and I disagree about our final answer, who gets the last word?
    Can teammates leave the room to talk?
    We've got three on one team and one on the other, is there a handicap for that?
    Should little kids get a head start?
    Cy can't reach the board, is someone else allowed to move his piece?
    Dad miscounted his steps two turns ago, do we move him back?
    I rolled before Ann finished writing, do I have to roll over?
    Do I have to use a cup to shake the dice?
    Can I give my roll to somebody else?
    Is pen allowed or does it have to be pencil?
    We're out of the note sheets, where do you get more?
    Do I have to tell people how many cards I'm holding if they ask?
    Am I allowed to keep my cards under the table?
    I wasn't listening, does Bob have to repeat his guess?
    Can I ask what somebody guessed three turns ago?
    Is trash talk against the rules?
    Mom keeps watching where my pencil goes when I mark things. Is there a rule on that?
    Can people who aren't playing walk around and look at everybody's hands?
    The revolver card has a bent corner and we all know it, what should we do?
    I stopped at the wrong moment and forgot to guess, and Bob's already rolled. Can we rewind?
    What's the best room to head for first?
    Which character wins the most?
    What are the odds of getting it on the first try?
    What time of night was he killed?
    How come there's no bedroom in a mansion?
    What's Colonel Mustard's first name?
    Why'd they turn Mrs. White into a chef?
    How many squares is it from the kitchen to the library?
    How many doors does the ballroom have on this board?
    Are there official tournament rules?
    Can we put two boards together for a giant game?
    We have Clue Junior too, how do you find out who ate the cake in that one?
    How does the card game version work, the one with no board?
    In the Harry Potter one, how many house points do I lose for a Dark card?
    Our other box has intrigue cards with clocks on them, what happens on the eighth clock?
    I'm playing over video call, what's the official way to show me a card?
    Grandma fell asleep, how long do we wait before skipping her?
    We just found out there's a card still in the box from the deal an hour ago. Do we scrap this game?
    Bob and I both have a lead pipe card, two sets got mixed, so whose counts?
    Somebody was supposed to fill the folder and it's empty! Can we rescue the game?
    Can I ask for a new hand if I hate mine?
    Can the dealer give himself the extra card on purpose?
    I lost the green guy, what are we allowed to use in his place?
    Ann wants to come back after quitting, can she rejoin?
    Dee went home and her cousin wants to take over her seat, is subbing allowed?
    Who gets the final say when we can't agree on a rule?
    Can we vote somebody out for being annoying?
    Do we keep the same characters for the rematch?
    How many games make a match?
    Is there a prize for winning?
    Cy shouted out what card I showed him. Does he get punished?
    I crossed off the wrong thing on my pad, can I make everybody re-show what they showed me?
    It's just two of us, who gets to pick which of us lays out the four room cards?
    Can I bet on who the killer is?
    Dad's taking ten minutes to think, can we force him to go?
    I knocked a die while it was still spinning, which number do I use?
    The dice has rolled off the table, do I throw it again?
    One of them's landed cocked against the board, does it count?
    Ann and I both threw a ten for who starts, how do we break the tie?
    Who's supposed to deal?
    Bob and I both want to be Professor Plum, who gets him?
    Is there a time limit on a go?
    I accidentally saw Mum's cards, what should we do about it?
    Dad's just realised he had the rope when he said he didn't, how do we put it right?
    I've taken my finger off my counter, can I still change where I went?
    I said dagger and I meant spanner, can I take it back?
    Cy's just turned up, can he join in halfway through?
    Can we swap cards with each other?
    We've opened the wallet and there's two weapons in it, does the game still count?
    I've found a card on the floor twenty minutes in, do we start over?
    Nan threw when it wasn't her go, does she keep that number for her real go?
    We skipped Dee by mistake two goes ago, do we wind it back?
    Does the door count as a square when you're counting?
    I've lost count halfway, do I go back and count again?
    Am I allowed to take a photo of the board?
    The dog's knocked all the pieces over and nobody remembers where they were, what's the rule?
    I'm fed up of being Mustard, can I change character in the middle?
    Can we swap seats once we've started?
    Bob's out now, does his little man come off the board?
    I've run out of room on my pad, am I allowed a second sheet?
    Is it ticks or crosses you're officially meant to use?
    Can I make notes on my phone instead?
    Dad's offering me a biscuit for a hint, are bribes allowed?
    Ann and Cy have made a pact not to drag each other about, is that legal?
    I've been dealt a rotten hand, can I ask for a redeal?
    Does somebody have to cut the pack?
    Which person gets the first card when you deal?
    I won the last game, do I get to choose my character first in the next?
    Mum's on the phone, can I throw for her?
    Nan's nipped to the loo, can we look through her cards to answer for her?
    How long are you allowed to think before you answer?
    I've forgotten what Bob showed me last round, can I make him show it again for free?
    Can I ask people how many rooms they're holding?
    Dee showed me a card I never asked about, does she have to show a right one as well or get a forfeit?
    I blurted out my card by accident, is there a penalty?
    Cy peeked in the wallet when we weren't looking, is he disqualified?
    We've lost the Miss Scarlett card, can we play without it?
    The little rope's gone missing, what are we allowed to use in its place?
    Do you have to use a cup to shake the dice?
    I threw the dice one after the other instead of together, does that count?
    My dice hit Dad's counter on the way, is it a rethrow?
    Is there an official way to give a small child a head start?
    How many bonus cards can you hang on to at once?
    The bonus pile's run out, do we shuffle the used ones back in?
    Where does a bonus card go when you've done it?
    Can I give my bonus card to Nan?
    I'm still on the question mark from last go, can I take another card without moving?
    Two bonus cards say opposite things, which one wins?
    What's the loser have to do?
    We need to stop for dinner, is there a rule for pausing overnight?
    Can we all agree to call it a draw?
    Is there a proper tournament way of playing?
    How many squares is it from the kitchen to the ballroom?
    Which character starts nearest to a door?
    I'm counting the ways in, how many doors is the billiard room meant to have?
    Our board's got no names on the edge, which corner is Mrs Peacock's square?
    Which way should the board face?
    Who's meant to look after the wallet during the game?
    We're packing up, is there a set way it all goes back in the box?
    I've started saying my final guess and I've got cold feet, can I stop halfway through?
    Do I have to write my final answer down before I say it?
    Bob says I have to give a motive too for a bit of extra credit, is there a list of motives?
    Ann's out and she's whispering tips to Dee, is there a forfeit for that?
    Can someone who's only watching give advice?
    Dad keeps humming to put me off, is there a rule against that?
    Are you allowed to talk during other people's goes?
    I wrote down the wrong thing ages ago, can I get the earlier questions played again?
    Is it legal to write fake notes in case someone's snooping?
    Cy's sitting on his cards, do they have to stay above the table?
    There's a crease in the library card and we all know it, do we have to take it out?
    Can we mix two sets together to make a bigger house?
    I moved Mum's counter instead of mine, do I forfeit the move?
    We've only just noticed Bob went too far three goes back, is it too late to call it?
    Who has the last word when we can't agree?
    Dee left an hour ago and now she's back, can she get her place again?
    Nan's had enough, can Dad take over her hand and her counter?
    My partner and I disagree on the final guess, whose word goes?
    Are teammates allowed to go out of the room to confer?
    I'd like to change sides halfway, can I join the other team?
    Can I sell my throw to Bob?
    I don't like my number, is there such a thing as one free rethrow for little ones?
    Is there a rule on who has to pick up the dice when they go under the sofa?
    The dice are lost, can we use an app or a spinner?
    How many times should the pack be shuffled?
    I turned one over while I was dealing, is that a misdeal?
    Bob picked his cards up before the deal was finished, does that matter?
    We're having a rematch, does the deal pass to the next person?
    Can we play for money?
    It's best of three and we've one win each, is there an official decider?
    Should the youngest or the oldest pick their colour first?
    Do we have to sit in the same order as our counters round the board?
    My pencil's snapped, is a biro against the rules?
    I can't tell the purple from the blue, are we allowed to put stickers on the pieces?
    Ann's deliberately taking forever, how long before we can skip her?
    We're playing with Cy over a video call, how's he meant to be dealt in?
    What are the rules for the junior one with the cake?
    We've got the card game version with no board, how many do you deal in that?
    There's a blank card in the box, what's that meant for?
    Does my counter have to stand on a particular spot inside the room?
    Mum sneezed and I missed the question, is there a limit on how often it gets repeated?
    Both of us shouted for the same colour at once, is it a coin toss?
    I've spilt squash on my sheet and can't read a thing, am I entitled to see the cards again?
    Does the winner have to put the game away?
    What would this old set of ours fetch on eBay?
    What's Mrs Peacock's husband called?
    Why aren't there any toilets in this house?
    Who painted the pictures on these cards?
    How do I get grape juice out of the board?
    What town is Mr Green from?
    What is Professor Plum actually a professor of?
    Did the Queen ever play Cluedo?
    What kind of poison is in the little bottle?
    How old is Miss Scarlet?
    Which war was Colonel Mustard in?
    Is Mrs White married?
    What's Mrs Peacock's first name?
    Are Plum and Scarlet going out?
    What does Mr Green do for a living?
    Why is he called Mustard?
    Who drew the board?
    What are the little weapons made of?
    Is the lead pipe real lead?
    Where can I get a replacement candlestick?
    What year was this box made?
    Is there a film of it?
    Is there an upstairs to the house?
    Where do they all sleep?
    How big is the mansion supposed to be?
    What's the world record for the fastest game?
    Is there a world championship?
    How many copies of this have been sold?
    Why is it called Cluedo in England?
    How do I mend a torn card?
    Is the revolver loaded?
    What books are in the library?
    What are they having for dinner in the dining room?
    Why would anyone have a ballroom?
