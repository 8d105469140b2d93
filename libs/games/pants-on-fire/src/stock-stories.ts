// A bot's story is an opening, an incident and an ending. None names a subject, so any of them follows any topic.

export const OPENINGS = [
  'That takes me straight back to the summer I turned nine.',
  'For me this happened on a wet Tuesday, in a town I had never meant to visit.',
  'Mine was the morning of my cousin’s wedding.',
  'This was in my first week at a new job.',
  'It happened on the last night of a camping trip.',
  'I have only one story about this, and my sister tells it better.',
  'Mine was during a power cut, two winters ago.',
  'It was my birthday, which only made it worse.',
  'This one happened while I was house-sitting for a dentist.',
  'I was on the way home from a school play, still in costume.',
  'It was the day we moved house.',
  'Mine began with a ferry that I very nearly missed.',
];

export const INCIDENTS = [
  'It was all going well until a goose got involved.',
  'Halfway through, I noticed that I was wearing somebody else’s coat.',
  'I had practised for weeks, and still turned up a whole day early.',
  'A retired magician saw the whole thing and offered me some notes.',
  'I tried to put it right with a borrowed ladder and a roll of tape.',
  'At the worst possible moment, my phone began reading out a soup recipe.',
  'Everyone took me for the person in charge, and I was too polite to say.',
  'My grandmother had bet me five coins that I would not go through with it.',
  'I got the hiccups at the start and kept them for eleven hours.',
  'The only witness was a small boy, who wanted two biscuits for his silence.',
  'I followed the instructions to the letter, but they were for something else.',
  'A brass band came round the corner just as I was trying to explain.',
  'I got through it with a live crab in my rucksack, as I found out later.',
  'My old maths teacher appeared from nowhere and took my side.',
  'I did the whole thing in one shoe, and nobody mentioned it.',
  'A stranger with exactly my name had got there ten minutes before me.',
  'I fell asleep at the important part and woke up to applause.',
  'The neighbour’s parrot heard what I said and has repeated it ever since.',
];

export const ENDINGS = [
  'We do not bring it up at dinner.',
  'The local paper ran a photo and spelt my name wrong.',
  'I still have the receipt.',
  'I would do it all again, but in better socks.',
  'It took three letters of apology to settle.',
  'That is how I met my best friend.',
  'I have taken the long way round ever since.',
  'Somebody sends me a card about it every year.',
  'In the end they gave me a voucher.',
  'To this day my brother thinks it was his fault.',
  'There is a small sign there now, because of me.',
  'I was home in time for tea.',
];
