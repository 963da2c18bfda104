import type { SectionType } from '@vitrina/shared/content/section-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import type {
  ArrayField,
  CheckboxField,
  Field,
  NumberField,
  TextareaField,
  TextField,
} from 'payload'
import {
  imageField,
  localizedText,
  localizedTextarea,
  rowsNamedBy,
  titleField,
} from '../../../platform/fields/common-fields'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { linkField } from '../links/link-field'
import { MAX_CARDS, SHOWN_COUNTS } from '../sections/section-limits'
import { articleBody } from './article-fields'

type Label = Record<Locale, string>

export interface SectionBlock {
  label: Label
  fields: Field[]
}

function hinted<Text extends TextField | TextareaField>(field: Text, description: Label): Text {
  return { ...field, admin: { description } }
}

function checkbox(name: string, label: Label): CheckboxField {
  return { name, label, type: 'checkbox', defaultValue: false }
}

function countField(type: keyof typeof SHOWN_COUNTS, label: Label): NumberField {
  const { usual, most } = SHOWN_COUNTS[type]
  return { name: 'count', label, type: 'number', min: 1, max: most, defaultValue: usual }
}

const eyebrow = localizedText('eyebrow', { es: 'Antetítulo', en: 'Line above the title' })
const description = localizedTextarea('description', { es: 'Descripción', en: 'Description' })
const PRODUCT_COUNT = { es: 'Cuántos productos', en: 'How many products' }
const FROM_WORDING = {
  es: 'Si lo dejas vacío en los dos idiomas, la tienda pone su propio texto.',
  en: 'Left blank in both languages, the shop uses its own wording.',
}
const FROM_COLLECTION = {
  es: 'Si lo dejas vacío en los dos idiomas, se toma de la colección.',
  en: 'Left blank in both languages, it comes from the collection.',
}

function buttons(): ArrayField {
  return {
    name: 'buttons',
    type: 'array',
    label: { es: 'Botones', en: 'Buttons' },
    labels: { singular: { es: 'Botón', en: 'Button' }, plural: { es: 'Botones', en: 'Buttons' } },
    maxRows: 2,
    admin: rowsNamedBy('label'),
    hooks: { beforeValidate: [keepRowIds()] },
    fields: [
      linkField({ required: true }),
      hinted(localizedText('label', { es: 'Texto del botón', en: 'Button text' }), {
        es: 'Si lo dejas vacío en los dos idiomas, se elige según a dónde lleva.',
        en: 'Left blank in both languages, it follows from where it leads.',
      }),
    ],
  }
}

function cards(): ArrayField {
  return {
    name: 'cards',
    type: 'array',
    label: { es: 'Tarjetas', en: 'Cards' },
    labels: { singular: { es: 'Tarjeta', en: 'Card' }, plural: { es: 'Tarjetas', en: 'Cards' } },
    maxRows: MAX_CARDS,
    admin: rowsNamedBy('title'),
    hooks: { beforeValidate: [keepRowIds()] },
    fields: [
      titleField,
      description,
      imageField,
      linkField({ required: true }),
      hinted(localizedText('label', { es: 'Texto del enlace', en: 'Link text' }), FROM_WORDING),
    ],
  }
}

/** What each type of section asks of an editor, in the order in which they are offered. */
export function sectionBlocks(): Record<SectionType, SectionBlock> {
  return {
    hero: {
      label: { es: 'Portada', en: 'Hero' },
      fields: [
        eyebrow,
        titleField,
        description,
        imageField,
        localizedText('caption', { es: 'Pie de foto', en: 'Caption' }),
        buttons(),
        checkbox('showsServices', {
          es: 'Mostrar debajo el envío y los demás servicios de la tienda',
          en: 'Show shipping and the shop’s other services under it',
        }),
      ],
    },
    featuredProducts: {
      label: { es: 'Productos destacados', en: 'Featured products' },
      fields: [
        eyebrow,
        hinted(titleField, {
          es: 'Si lo dejas vacío en los dos idiomas, dice «Productos destacados». Mientras no destaques ninguno, muestra los más nuevos.',
          en: 'Left blank in both languages, it says “Featured Products”. While none is featured, it shows the newest.',
        }),
        countField('featuredProducts', PRODUCT_COUNT),
        checkbox('showsDepartments', {
          es: 'Permitir filtrar por departamento',
          en: 'Let shoppers narrow it by department',
        }),
      ],
    },
    collectionProducts: {
      label: { es: 'Productos de una colección', en: 'A collection’s products' },
      fields: [
        {
          name: 'productCollection',
          type: 'relationship',
          relationTo: 'product-collections',
          label: { es: 'Colección', en: 'Collection' },
          required: true,
          maxDepth: 0,
          admin: { allowCreate: false, allowEdit: false },
        },
        eyebrow,
        hinted(titleField, FROM_COLLECTION),
        hinted(description, FROM_COLLECTION),
        countField('collectionProducts', PRODUCT_COUNT),
      ],
    },
    pictureCards: {
      label: { es: 'Tarjetas con foto', en: 'Picture cards' },
      fields: [
        hinted(eyebrow, {
          es: 'Si lo dejas vacío en los dos idiomas, las tarjetas con las que empezó la tienda dicen «De temporada».',
          en: 'Left blank in both languages, the cards that the shop started with say “This season”.',
        }),
        titleField,
        description,
        cards(),
      ],
    },
    pictureWithText: {
      label: { es: 'Foto con texto', en: 'Picture with text' },
      fields: [
        eyebrow,
        titleField,
        description,
        imageField,
        {
          name: 'pictureSide',
          type: 'radio',
          label: { es: 'Lado de la foto', en: 'Side of the photo' },
          defaultValue: 'left',
          options: [
            { value: 'left', label: { es: 'Izquierda', en: 'Left' } },
            { value: 'right', label: { es: 'Derecha', en: 'Right' } },
          ],
        },
        buttons(),
      ],
    },
    reviews: {
      label: { es: 'Reseñas', en: 'Reviews' },
      fields: [
        eyebrow,
        hinted(titleField, FROM_WORDING),
        {
          ...countField('reviews', { es: 'Cuántas reseñas', en: 'How many reviews' }),
          admin: {
            description: {
              es: 'Las aprobadas más recientes con texto y cuatro o cinco estrellas, una por producto.',
              en: 'The newest approved ones with words and four or five stars, one for each product.',
            },
          },
        },
      ],
    },
    latestPosts: {
      label: { es: 'Últimos artículos', en: 'Latest posts' },
      fields: [
        eyebrow,
        hinted(titleField, FROM_WORDING),
        countField('latestPosts', { es: 'Cuántos artículos', en: 'How many posts' }),
      ],
    },
    newsletter: {
      label: { es: 'Suscripción a novedades', en: 'Newsletter sign-up' },
      fields: [
        eyebrow,
        hinted(titleField, FROM_WORDING),
        hinted(description, bothTexts('sections.newsletter.needsMail')),
      ],
    },
    richText: {
      label: { es: 'Texto libre', en: 'Rich text' },
      fields: [titleField, { ...articleBody }],
    },
  }
}
