import { SHARED_SETTINGS, type Schema } from '../play/schema.js';
import { STAGES } from './stages.js';

export const BUBBLE_SETTINGS = {
  ...SHARED_SETTINGS,
  stage: { min: 1, max: STAGES.length, defines: true },
  match: { min: 2, max: 9, defines: true },
} satisfies Schema;
