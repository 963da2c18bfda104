import { databaseOf } from '../platform/database/connection'
import type { Module } from '../platform/registry/module'
import { backUpIfDue } from './backups/daily-backup'
import { connectionEndpoints } from './connections/endpoints'
import { demoEndpoints } from './demo/endpoints'
import { customerExportEndpoints } from './exports/export-customers'
import { exportEndpoints } from './exports/export-products'
import { customerImportEndpoints } from './imports/customers/endpoints'
import { createCustomerImportIndexes } from './imports/customers/store'
import { importEndpoints } from './imports/endpoints'
import { noteDeletedProduct } from './imports/planning/store'
import { postalCodeEndpoints } from './imports/postal-codes/endpoints'
import { redirectImportEndpoints } from './imports/redirects/import-redirects'
import { runImportTask } from './imports/run-import'
import { createImportIndexes } from './imports/store'
import { undoImportTask } from './imports/undo/undo-import'
import { reportEndpoints } from './reports/endpoints'
import { settingsEndpoints } from './settings/endpoints'
import { healthEndpoints } from './setup/start-up'
import { siteEndpoints } from './site/show-site'
import { SIGN_EVERY_SECONDS } from './upkeep/data-state'
import { giveSignOfLife } from './upkeep/store'

export const operationsModule: Module = {
  endpoints: [
    ...healthEndpoints,
    ...siteEndpoints,
    ...settingsEndpoints,
    ...connectionEndpoints,
    ...reportEndpoints,
    ...importEndpoints,
    ...exportEndpoints,
    ...customerImportEndpoints,
    ...customerExportEndpoints,
    ...redirectImportEndpoints,
    ...postalCodeEndpoints,
    ...demoEndpoints,
  ],
  tasks: [runImportTask, undoImportTask],
  onProductDeleted: [noteDeletedProduct],
  recurringWork: [
    { name: 'backUpIfDue', everySeconds: 5 * 60, run: backUpIfDue },
    {
      name: 'giveSignOfLife',
      everySeconds: SIGN_EVERY_SECONDS,
      run: ({ payload }) => giveSignOfLife(databaseOf(payload)),
    },
  ],
  indexes: [createCustomerImportIndexes, createImportIndexes],
}
