import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module.js';
import { LobbyController } from './lobby.controller.js';
import { QuickMatchHandler } from './quick-match.js';

@Module({ imports: [TablesModule], controllers: [LobbyController], providers: [QuickMatchHandler] })
export class LobbyModule {}
