import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { Headcount } from './headcount.js';
import { Presence } from './presence.js';
import { PresenceSync } from './presence-sync.js';

@Module({ imports: [AuthModule], providers: [Presence, PresenceSync, Headcount], exports: [Presence, Headcount] })
export class PresenceModule {}
