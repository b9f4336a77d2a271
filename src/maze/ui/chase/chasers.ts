// All that chasers add to the element.
export { Chasers, placeChasers } from '../../rules/chasers.js';
export { ChasersView } from './chasers-view.js';
