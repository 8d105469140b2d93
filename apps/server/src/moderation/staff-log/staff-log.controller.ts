import {
  API_PREFIX,
  staffLogFiltersSchema,
  staffLogPageSchema,
  staffLogQuerySchema,
  type StaffLogFilters,
  type StaffLogPage,
  type StaffLogQuery,
} from '@bluffhouse/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../../http/route.js';
import { ListStaffLogFilters, SearchStaffLog } from './search.js';

@ApiTags('Staff log')
@Controller(`${API_PREFIX}/admin/log`)
export class StaffLogController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Route({ access: 'moderator', summary: 'Search what staff did, the latest first', answer: staffLogPageSchema })
  search(@Query({ schema: staffLogQuerySchema }) query: StaffLogQuery): Promise<StaffLogPage> {
    return this.queries.execute(new SearchStaffLog(query));
  }

  @Get('filters')
  @Route({ access: 'moderator', summary: 'The staff and the actions in the log', answer: staffLogFiltersSchema })
  filters(): Promise<StaffLogFilters> {
    return this.queries.execute(new ListStaffLogFilters());
  }
}
