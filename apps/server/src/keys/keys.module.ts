import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { ApiKeysController } from './api-keys.controller.js';
import { CreateApiKeyHandler, ListApiKeysHandler, RevokeApiKeyHandler } from './api-keys.js';
import { BotAccountsController } from './bots.controller.js';
import { BotAccounts } from './bots.js';

@Module({
  imports: [AuthModule, StaffLogModule, TextsModule],
  controllers: [ApiKeysController, BotAccountsController],
  providers: [CreateApiKeyHandler, RevokeApiKeyHandler, ListApiKeysHandler, BotAccounts],
})
export class KeysModule {}
