import { Module } from '@nestjs/common';
import { Presence } from './presence.js';
import { PresenceSync } from './presence-sync.js';

@Module({ providers: [Presence, PresenceSync], exports: [Presence] })
export class PresenceModule {}
