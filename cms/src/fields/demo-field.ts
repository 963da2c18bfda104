import type { CheckboxField } from 'payload'
import { setByServer } from '../access/rules'

/** Marks what the demo made, so that it can be told from the shop's own data. */
export const demoField: CheckboxField = {
  name: 'demo',
  label: { es: 'De demostración', en: 'Demo data' },
  type: 'checkbox',
  defaultValue: false,
  access: setByServer,
  admin: { position: 'sidebar', condition: (data) => Boolean(data.demo) },
  hooks: { beforeDuplicate: [() => false] },
}
