import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { LinksModule } from '../links/links.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { AccountsController } from './accounts.controller.js';
import { Arrivals } from './arrivals.js';
import { ChangePasswordHandler } from './change-password.js';
import { CreateAccountHandler } from './create-account.js';
import { CreateGuestHandler } from './create-guest.js';
import { FirstAdmin } from './first-admin.js';
import { SetFirstPasswordHandler } from './first-password.js';
import { GetProfileHandler } from './get-profile.js';
import { GetSignInMethodsHandler } from './get-sign-in-methods.js';
import { ListSessionsHandler } from './list-sessions.js';
import { Attempts } from './oidc/attempts.js';
import { FormerProvider } from './oidc/former-provider.js';
import { Identities } from './oidc/identities.js';
import { OidcController } from './oidc/oidc.controller.js';
import { Provider } from './oidc/provider.js';
import { Passwords } from './passwords.js';
import { Proofs } from './proofs.js';
import { RenameHandler } from './rename.js';
import { RecoverHandler } from './second-factor/recover.js';
import { Totp } from './second-factor/totp.js';
import { SessionsController } from './sessions.controller.js';
import { SignInMethodsController } from './sign-in-methods.controller.js';
import { SignInHandler } from './sign-in.js';
import { UpgradeGuestHandler } from './upgrade-guest.js';

@Module({
  imports: [AuthModule, LinksModule, StaffLogModule, TextsModule],
  controllers: [AccountsController, SessionsController, SignInMethodsController, OidcController],
  providers: [
    ...[Passwords, FirstAdmin, Arrivals, Proofs, Totp, Provider, Attempts, Identities, FormerProvider],
    ...[SetFirstPasswordHandler, RecoverHandler, GetSignInMethodsHandler],
    ...[CreateGuestHandler, CreateAccountHandler, UpgradeGuestHandler, SignInHandler],
    ...[ChangePasswordHandler, RenameHandler, GetProfileHandler, ListSessionsHandler],
  ],
  exports: [AuthModule, Passwords],
})
export class AccountsModule {}
