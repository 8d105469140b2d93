import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { AccountsController } from './accounts.controller.js';
import { CreateGuestHandler } from './create-guest.js';
import { GetProfileHandler } from './get-profile.js';
import { Sessions } from './sessions.js';

@Module({
  controllers: [AccountsController],
  providers: [Sessions, CreateGuestHandler, GetProfileHandler, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [Sessions],
})
export class AccountsModule {}
