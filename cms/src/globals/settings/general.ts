import { CURRENCIES, timeZones } from '@vitrina/shared/settings/settings-terms'
import type { Tab, TextFieldSingleValidation } from 'payload'
import { phoneField } from '../../fields/phone-field'
import { say } from '../../lib/language'

const validateTimeZone: TextFieldSingleValidation = (value, { req }) =>
  timeZones().includes(value ?? '') || say(req, 'validation.timeZone')

export const generalTab: Tab = {
  label: { es: 'General', en: 'General' },
  fields: [
    {
      name: 'name',
      type: 'text',
      label: { es: 'Nombre de la tienda', en: 'Store name' },
      required: true,
      defaultValue: 'Vitrina',
    },
    {
      name: 'description',
      type: 'textarea',
      localized: true,
      label: { es: 'Descripción', en: 'Description' },
    },
    {
      type: 'row',
      fields: [
        { name: 'email', type: 'email', label: { es: 'Correo', en: 'Email' } },
        phoneField(),
        phoneField('whatsapp', { es: 'WhatsApp', en: 'WhatsApp' }),
      ],
    },
    { name: 'address', type: 'textarea', label: { es: 'Dirección', en: 'Address' } },
    {
      name: 'hours',
      type: 'textarea',
      localized: true,
      label: { es: 'Horario', en: 'Opening hours' },
    },
    {
      type: 'row',
      fields: [
        {
          name: 'currency',
          type: 'select',
          label: { es: 'Moneda', en: 'Currency' },
          required: true,
          defaultValue: 'MXN',
          options: [...CURRENCIES],
        },
        {
          name: 'taxRate',
          type: 'number',
          label: { es: 'Tasa de IVA (%)', en: 'IVA rate (%)' },
          required: true,
          defaultValue: 16,
          min: 0,
          max: 100,
        },
        {
          name: 'timeZone',
          type: 'text',
          label: { es: 'Zona horaria', en: 'Time zone' },
          required: true,
          defaultValue: 'America/Mexico_City',
          validate: validateTimeZone,
        },
      ],
    },
    {
      name: 'demo',
      type: 'checkbox',
      label: { es: 'Mostrar el aviso de tienda de demostración', en: 'Show the demo shop banner' },
      defaultValue: false,
    },
  ],
}
