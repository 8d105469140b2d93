import { Module } from '@nestjs/common';
import { Texts } from './texts.js';

@Module({ providers: [Texts], exports: [Texts] })
export class TextsModule {}
