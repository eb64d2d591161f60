import { Hints, type HintContext } from './hints.js';

export default (context: HintContext) => new Hints(context);
