import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module.js';
import { ChangeContactSettingsHandler, GetContactSettingsHandler } from './contact-settings.js';
import { InviteHandler } from './invite.js';
import { ListTablematesHandler } from './list-tablemates.js';
import { TablematesController } from './tablemates.controller.js';

@Module({
  imports: [TablesModule],
  controllers: [TablematesController],
  providers: [ListTablematesHandler, InviteHandler, GetContactSettingsHandler, ChangeContactSettingsHandler],
})
export class TablematesModule {}
