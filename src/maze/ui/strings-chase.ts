import { addStrings } from './strings.js';

export const CHASE_STRINGS = {
  starCaughtOnce: 'Caught once at most',
  starUncaught: 'Never caught',
  wolf: 'Wolf',
  wolfHabit: 'follows you',
  spike: 'Spike',
  spikeHabit: 'cuts you off',
  robot: 'Robot',
  robotHabit: 'patrols',
  moth: 'Moth',
  mothHabit: 'wanders',
  powerOver: 'The power is over.',
  beaten: 'Got one!',
  caught: 'You were caught!',
  lives: 'Lives',
  pace: 'Pace',
  calm: 'Calm',
  slow: 'Slow',
  normal: 'Normal',
  fast: 'Fast',
  calmHelp: 'They move only when you do.',
  helpChasers:
    'Chasers turn back only in a dead end, so lead them round a loop. After a power-up, you can catch them.',
  away: { one: '{name}: {n} step {way}.', other: '{name}: {n} steps, {way}.' },
  goalRooms: 'Run to the right answer!',
  question: 'Question',
  shutroom: 'Wrong answer',
  again: 'One more go at this one!',
};

addStrings(CHASE_STRINGS);
