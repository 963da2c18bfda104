import { ORDER_MOVE_NAMES } from '@vitrina/shared/orders/order-states'
import type { Field } from 'payload'
import { labelledOptions } from '../../fields/labelled-options'
import { moneyField } from '../../fields/money-field'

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
    ],
  },
]
