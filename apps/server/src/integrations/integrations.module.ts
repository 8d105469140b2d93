import { Module } from '@nestjs/common';
import { TextsModule } from '../texts/texts.module.js';
import { FeedController } from './feed.controller.js';
import { ReadFeedHandler } from './read-feed.js';

@Module({ imports: [TextsModule], controllers: [FeedController], providers: [ReadFeedHandler] })
export class IntegrationsModule {}
