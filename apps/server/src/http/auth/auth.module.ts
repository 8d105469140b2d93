import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { Sessions } from './sessions.js';

@Module({ providers: [Sessions, { provide: APP_GUARD, useClass: AccessGuard }], exports: [Sessions] })
export class AuthModule {}
