import { idParam } from '../http/id-param.js';
import { gameNotFound } from './tables.js';

export const GameId = (): ParameterDecorator => idParam(gameNotFound);
