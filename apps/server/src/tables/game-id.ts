import { idParam } from '../http/id-param.js';
import { gameNotFound } from './game-not-found.js';

export const GameId = (): ParameterDecorator => idParam(gameNotFound);
