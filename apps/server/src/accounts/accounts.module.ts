import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { AccessGuard } from './access.guard.js';
import { AccountsController } from './accounts.controller.js';
import { ChangePasswordHandler } from './change-password.js';
import { CreateAccountHandler } from './create-account.js';
import { CreateGuestHandler } from './create-guest.js';
import { FirstAdmin } from './first-admin.js';
import { GetProfileHandler } from './get-profile.js';
import { ListSessionsHandler } from './list-sessions.js';
import { Passwords } from './passwords.js';
import { RenameHandler } from './rename.js';
import { SessionsController } from './sessions.controller.js';
import { Sessions } from './sessions.js';
import { SignInHandler } from './sign-in.js';
import { UpgradeGuestHandler } from './upgrade-guest.js';

@Module({
  imports: [StaffLogModule, TextsModule],
  controllers: [AccountsController, SessionsController],
  providers: [
    ...[Sessions, Passwords, FirstAdmin, { provide: APP_GUARD, useClass: AccessGuard }],
    ...[CreateGuestHandler, CreateAccountHandler, UpgradeGuestHandler, SignInHandler],
    ...[ChangePasswordHandler, RenameHandler, GetProfileHandler, ListSessionsHandler],
  ],
  exports: [Sessions, Passwords],
})
export class AccountsModule {}
