import { FAILURES } from '../../platform/database/failed-jobs'
import { failedEmailEndpoints, pruneFailedEmails } from '../../platform/mail/failed-emails'
import type { Module } from '../../platform/registry/module'
import { settings } from './global'
import { sendEmailTask } from './send-email'

export const settingsModule: Module = {
  globals: [settings],
  endpoints: failedEmailEndpoints,
  tasks: [sendEmailTask],
  recurringWork: [{ name: 'pruneFailedEmails', everySeconds: 60 * 60, run: pruneFailedEmails }],
  publicSources: [{ collection: 'globals' }],
  liveSources: [{ ...FAILURES, topic: 'failed-emails' }],
}
