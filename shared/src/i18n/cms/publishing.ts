export const publishingMessages = {
  'publishing.titleNeeded': {
    es: 'Escribe un título, al menos en un idioma.',
    en: 'Write a title, in one language at least.',
  },
} as const
