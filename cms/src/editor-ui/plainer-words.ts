/** In place of those of Payload's own words that are written for developers. */
export const plainerWords = {
  es: {
    general: {
      true: 'Sí',
      false: 'No',
      dashboard: 'Inicio',
      locale: 'Contenido en',
      payloadSettings: 'Preferencias',
    },
  },
  en: {
    general: {
      true: 'Yes',
      false: 'No',
      dashboard: 'Start',
      locale: 'Content in',
      payloadSettings: 'Preferences',
    },
  },
}
