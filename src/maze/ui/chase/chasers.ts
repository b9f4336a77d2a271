// All that chasers add to the element.
import '../strings-chase.js';

export { Chasers, placeChasers } from '../../rules/chasers.js';
export { ChasersView } from './chasers-view.js';
