import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module.js';
import { BlocksController } from './blocks.controller.js';
import { ListBlocksHandler } from './list-blocks.js';
import { LobbyController } from './lobby.controller.js';
import { ListPublicTablesHandler } from './public-tables.js';
import { QuickMatchHandler } from './quick-match.js';
import { SetBlockHandler } from './set-block.js';
import { WaitingTables } from './waiting-tables.js';

@Module({
  imports: [TablesModule],
  controllers: [LobbyController, BlocksController],
  providers: [WaitingTables, QuickMatchHandler, ListPublicTablesHandler, ListBlocksHandler, SetBlockHandler],
})
export class LobbyModule {}
