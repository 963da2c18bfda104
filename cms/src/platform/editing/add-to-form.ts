import { deepMerge, type CollectionConfig, type CustomComponent, type GlobalConfig } from 'payload'

// Beside the save button is the one slot that is inside every form of /cms, a drawer's too.

export function addToCollectionForm(
  collection: CollectionConfig,
  beforeDocumentControls: CustomComponent[],
): CollectionConfig {
  const components = { edit: { beforeDocumentControls } }
  return { ...collection, admin: deepMerge(collection.admin ?? {}, { components }) }
}

export function addToGlobalForm(
  global: GlobalConfig,
  beforeDocumentControls: CustomComponent[],
): GlobalConfig {
  const components = { elements: { beforeDocumentControls } }
  return { ...global, admin: deepMerge(global.admin ?? {}, { components }) }
}
