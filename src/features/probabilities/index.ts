import { Overlay, type OverlayContext } from './overlay.js';

export default (context: OverlayContext) => new Overlay(context);
