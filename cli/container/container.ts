import type { Distribution } from '../commands/command'
import { LOOPBACK } from '../system/ports'
import { CMS_PORT, serveCms } from './serve-cms'
import { setUpDatabase } from './set-up-database'

export const CONTAINER: Distribution = {
  typedAs: 'vitrina',
  ownUrl: `http://${LOOPBACK}:${CMS_PORT}`,
  commands: new Map([
    ['start', serveCms],
    ['set-up-database', setUpDatabase],
  ]),
}
