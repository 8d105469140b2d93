import { runShare } from './share.js';

runShare(__filename);
