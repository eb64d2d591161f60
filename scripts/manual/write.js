import { writeManual } from './render.js';

writeManual('dist/manual', '../../demo/');
