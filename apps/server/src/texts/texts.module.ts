import { Module } from '@nestjs/common';
import { TextQuota } from './text-quota.js';
import { Texts } from './texts.js';

@Module({ providers: [Texts, TextQuota], exports: [Texts, TextQuota] })
export class TextsModule {}
