import { controlStyles } from './controls.js';
import { editorStyles } from './editor.js';
import { frameStyles } from './frame.js';
import { helpStyles } from './help.js';
import { statsStyles } from './stats.js';

export const panelStyles = [frameStyles, controlStyles, statsStyles, helpStyles, editorStyles];
