import { addStrings } from './strings.js';

export const REWARD_STRINGS = {
  date: 'Date',
  days: 'Days in a row',
  nextMaze: 'Next maze in',
  share: 'Share',
  copied: 'Copied!',
};

addStrings(REWARD_STRINGS);
