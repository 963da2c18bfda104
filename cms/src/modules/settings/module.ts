import type { Module } from '../../platform/registry/module'
import { settings } from './global'
import { sendEmailTask } from './send-email'

export const settingsModule: Module = {
  globals: [settings],
  tasks: [sendEmailTask],
  publicSources: [{ collection: 'globals' }],
}
