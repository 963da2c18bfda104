import { STATE_CODES, STATE_NAMES } from '@vitrina/shared/people/states'
import { ORDER_MOVE_NAMES } from '@vitrina/shared/sales/order-states'
import type { Field } from 'payload'
import { labelledOptions, moneyField } from '../../../platform/fields/common-fields'
import { tenderField } from './money-fields'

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

export const invoiceField: Field = {
  name: 'invoice',
  type: 'group',
  label: { es: 'Solicitud de factura', en: 'Invoice request' },
  admin: { condition: (order) => Boolean(order.invoice?.rfc) },
  fields: [
    { name: 'rfc', type: 'text', label: 'RFC' },
    { name: 'name', type: 'text', label: { es: 'Nombre o razón social', en: 'Legal name' } },
    {
      name: 'postalCode',
      type: 'text',
      label: { es: 'Código postal fiscal', en: 'Fiscal postcode' },
    },
    { name: 'regime', type: 'text', label: { es: 'Régimen fiscal', en: 'Tax regime' } },
    { name: 'use', type: 'text', label: { es: 'Uso del CFDI', en: 'CFDI use' } },
  ],
}

export const progressFields: Field[] = [
  {
    name: 'shipment',
    type: 'group',
    label: { es: 'Envío', en: 'Shipment' },
    admin: { condition: (order) => Boolean(order.shipment?.carrier) },
    fields: [
      { name: 'carrier', type: 'text', label: { es: 'Paquetería', en: 'Carrier' } },
      { name: 'tracking', type: 'text', label: { es: 'Número de guía', en: 'Tracking number' } },
      { name: 'url', type: 'text', label: { es: 'Enlace de rastreo', en: 'Tracking link' } },
    ],
  },
  {
    name: 'readyAt',
    type: 'date',
    label: { es: 'Listo para recoger desde', en: 'Ready for pickup since' },
    admin: { position: 'sidebar', condition: (order) => Boolean(order.readyAt) },
  },
  // The time allowed for returns runs from here.
  {
    name: 'deliveredAt',
    type: 'date',
    label: { es: 'Entregado el', en: 'Delivered on' },
    admin: { position: 'sidebar' },
  },
  {
    name: 'history',
    type: 'array',
    label: { es: 'Historial', en: 'History' },
    labels: { singular: { es: 'Evento', en: 'Event' }, plural: { es: 'Eventos', en: 'Events' } },
    fields: [
      {
        type: 'row',
        fields: [
          {
            name: 'move',
            type: 'select',
            label: { es: 'Qué', en: 'What' },
            required: true,
            options: labelledOptions(ORDER_MOVE_NAMES, (move) => `move.${move}`),
          },
          { name: 'at', type: 'date', label: { es: 'Cuándo', en: 'When' }, required: true },
          { name: 'by', type: 'text', label: { es: 'Quién', en: 'Who' } },
          moneyField('amount', { es: 'Monto', en: 'Amount' }),
        ],
      },
      { name: 'note', type: 'textarea', label: { es: 'Nota', en: 'Note' } },
      { name: 'was', type: 'textarea', label: { es: 'Antes decía', en: 'It said before' } },
      tenderField('tender'),
    ],
  },
]
