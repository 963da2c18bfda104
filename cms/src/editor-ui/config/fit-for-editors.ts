import { getTranslation } from '@payloadcms/translations'
import { isRecord } from '@vitrina/shared/platform/is-record'
import {
  deepMerge,
  flattenAllFields,
  type CollectionConfig,
  type Field,
  type GlobalConfig,
  type LabelFunction,
  type Plugin,
  type StaticLabel,
} from 'payload'
import { holdsText } from '../../modules/localization/desk/localized-fields'
import { addToCollectionForm, addToGlobalForm } from '../../platform/editing/add-to-form'
import { searchShownName } from '../languages/search-shown-name'

type Label = LabelFunction | StaticLabel

const IN_EVERY_FORM = [
  '/editor-ui/languages/language-guard#LanguageGuard',
  '/editor-ui/frame/weak-signal#PreferencesInAdvance',
]
const TITLE_FALLBACK = '/editor-ui/languages/title-fallback#TitleFallback'
const NAME_CELL = '/editor-ui/fields/name-cell#NameCell'
const DATE_FIELD = '/editor-ui/dates/shop-date-field#ShopDateField'

/** Payload puts these labels inside sentences, where Spanish takes no capital: "Agregar tarjeta". */
function midSentence(label: Label): Label {
  if (!isRecord(label) || !label.es) return label
  return { ...label, es: label.es.charAt(0).toLowerCase() + label.es.slice(1) }
}

/** The start page names its + buttons by a label that it translates only if it is a function. */
function translated(label: Label): Label {
  return isRecord(label) ? ({ i18n }) => getTranslation(label, i18n) : label
}

function fitField(field: Field): Field {
  if (field.type === 'tabs') {
    const tabs = field.tabs.map((tab) => ({ ...tab, fields: tab.fields.map(fitField) }))
    return { ...field, tabs }
  }
  if (field.type === 'date') {
    const components = { Field: DATE_FIELD, ...field.admin?.components }
    return { ...field, admin: { ...field.admin, components } }
  }
  if ((field.type === 'array' || field.type === 'blocks') && field.labels) {
    const { singular, plural } = field.labels
    const labels = { singular: midSentence(singular), plural: midSentence(plural) }
    if (field.type === 'array') return { ...field, labels, fields: field.fields.map(fitField) }
    const blocks = field.blocks.map((block) => ({ ...block, fields: block.fields.map(fitField) }))
    return { ...field, labels, blocks }
  }
  return 'fields' in field ? { ...field, fields: field.fields.map(fitField) } : field
}

/** Payload reads lists and forms without fallback, which leaves the untranslated nameless. */
function namedInEitherLanguage(collection: CollectionConfig): CollectionConfig {
  const { admin = {}, fields, hooks } = collection
  const title = fields.find((field) => 'name' in field && field.name === admin.useAsTitle)
  if (title?.type !== 'text' || !title.localized) return collection

  const components = { Cell: NAME_CELL, ...title.admin?.components }
  const withCell: Field = { ...title, admin: { ...title.admin, components } }
  const fallback = { path: TITLE_FALLBACK, clientProps: { name: title.name } }
  // Only a tab is drawn on every view of a document, and a drawer has the form but no tabs.
  const views = { edit: { titleFallback: { tab: { Component: fallback } } } }
  const named: CollectionConfig = {
    ...collection,
    fields: fields.map((field) => (field === title ? withCell : field)),
    admin: deepMerge<typeof admin>(admin, { components: { views } }),
    hooks: {
      ...hooks,
      beforeOperation: [...(hooks?.beforeOperation ?? []), searchShownName(title.name)],
    },
  }
  return addToCollectionForm(named, [fallback])
}

function fitCollection(collection: CollectionConfig): CollectionConfig {
  const { admin, fields, labels: { singular, plural } = {} } = collection
  const fitted: CollectionConfig = {
    ...collection,
    ...(singular &&
      plural && { labels: { singular: midSentence(singular), plural: translated(plural) } }),
    fields: fields.map(fitField),
    admin: { disableCopyToLocale: !flattenAllFields({ fields }).some(holdsText), ...admin },
  }
  return addToCollectionForm(fitted, IN_EVERY_FORM)
}

function fitGlobal(global: GlobalConfig): GlobalConfig {
  return addToGlobalForm({ ...global, fields: global.fields.map(fitField) }, IN_EVERY_FORM)
}

/** What every form and list of /cms needs in a shop with two languages and one clock. */
export const fitForEditors: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(fitCollection).map(namedInEitherLanguage),
  globals: config.globals?.map(fitGlobal),
})
