import { Module } from '@nestjs/common';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { AcceptHandler, GetAcceptancesHandler } from './acceptances.js';
import { ChangeSiteHandler } from './change-site.js';
import { CurrentSite } from './current-site.js';
import { DocumentsController } from './documents.controller.js';
import { GetDocumentHandler, ReviseDocumentHandler } from './documents.js';
import { ProfileController } from './profile.controller.js';

@Module({
  imports: [StaffLogModule],
  controllers: [ProfileController, DocumentsController],
  providers: [
    CurrentSite,
    ChangeSiteHandler,
    GetDocumentHandler,
    ReviseDocumentHandler,
    GetAcceptancesHandler,
    AcceptHandler,
  ],
  exports: [CurrentSite],
})
export class SiteModule {}
