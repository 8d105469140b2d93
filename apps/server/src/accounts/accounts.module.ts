import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { LinksModule } from '../links/links.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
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
import { SignInHandler } from './sign-in.js';
import { UpgradeGuestHandler } from './upgrade-guest.js';

@Module({
  imports: [AuthModule, LinksModule, StaffLogModule, TextsModule],
  controllers: [AccountsController, SessionsController],
  providers: [
    ...[Passwords, FirstAdmin],
    ...[CreateGuestHandler, CreateAccountHandler, UpgradeGuestHandler, SignInHandler],
    ...[ChangePasswordHandler, RenameHandler, GetProfileHandler, ListSessionsHandler],
  ],
  exports: [AuthModule, Passwords],
})
export class AccountsModule {}
