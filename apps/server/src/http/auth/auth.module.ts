import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { BrowserSessions } from './browser-sessions.js';
import { Sessions } from './sessions.js';

@Module({
  providers: [Sessions, BrowserSessions, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [Sessions, BrowserSessions],
})
export class AuthModule {}
