import { STATE_CODES, STATE_NAMES } from '@vitrina/shared/addresses/states'
import type { Field } from 'payload'

export const addressFields: Field[] = [
  { name: 'street', type: 'text', label: { es: 'Calle', en: 'Street' } },
  {
    type: 'row',
    fields: [
      {
        name: 'exteriorNumber',
        type: 'text',
        label: { es: 'Número exterior', en: 'Street number' },
      },
      { name: 'interiorNumber', type: 'text', label: { es: 'Número interior', en: 'Apartment' } },
      { name: 'postalCode', type: 'text', label: { es: 'Código postal', en: 'Postal code' } },
    ],
  },
  {
    type: 'row',
    fields: [
      { name: 'neighborhood', type: 'text', label: { es: 'Colonia', en: 'Neighborhood' } },
      {
        name: 'municipality',
        type: 'text',
        label: { es: 'Municipio o alcaldía', en: 'Municipality' },
      },
      {
        name: 'state',
        type: 'select',
        label: { es: 'Estado', en: 'State' },
        options: STATE_CODES.map((value) => ({ value, label: STATE_NAMES[value] })),
      },
    ],
  },
  { name: 'references', type: 'text', label: { es: 'Referencias', en: 'Directions' } },
]
