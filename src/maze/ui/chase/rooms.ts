// All that an answer chase adds to the element.
import '../strings-chase.js';

export { AnswerChase, drawnArenas, generatedArenas, roomsFor, withSpare } from '../../rules/answer-chase.js';
export { RoomsView } from './rooms-view.js';
