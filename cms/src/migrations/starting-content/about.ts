export const ABOUT = {
  es: {
    story: {
      title: 'Nuestra historia',
      text: 'Somos dos personas con una idea sencilla: reunir en un solo lugar la ropa que nos gusta usar y los objetos con los que nos gusta vivir.\n\nDe ahí nace esta boutique. Elegimos cada pieza con calma, pensando en quién la va a llevar y en la casa a la que va a llegar.',
    },
    mission: {
      title: 'Nuestra misión',
      text: 'Ayudarte a encontrar piezas que se sientan tuyas y que quieras conservar por años, con la atención cercana de una tienda de barrio.',
    },
    values: {
      title: 'Nuestros valores',
      items: [
        {
          title: 'Calidad y oficio',
          text: 'Nos fijamos en la tela, la costura y el acabado. Lo bien hecho se nota con el uso.',
        },
        {
          title: 'Sustentabilidad',
          text: 'Creemos en comprar menos y elegir mejor: lo que dura no hay que reemplazarlo.',
        },
        {
          title: 'Comunidad',
          text: 'Una tienda pequeña vive de su gente: quienes hacen cada pieza y quienes la eligen.',
        },
      ],
    },
    team: {
      title: 'Conoce al equipo',
      people: [
        { role: 'Fundador(a)', text: 'La mirada detrás de cada colección.' },
        { role: 'Cofundador(a)', text: 'El cuidado detrás de cada pedido.' },
      ],
    },
  },
  en: {
    story: {
      title: 'Our Story',
      text: 'We are two people with a simple idea: to bring together the clothes we like to wear and the things we like to live with.\n\nThat is where this boutique comes from. We take our time over each piece, thinking of who will wear it and the home it will go to.',
    },
    mission: {
      title: 'Our Mission',
      text: 'To help you find pieces that feel like yours and that you will want to keep for years, with the personal care of a neighborhood shop.',
    },
    values: {
      title: 'Our Values',
      items: [
        {
          title: 'Quality & Craftsmanship',
          text: 'We look at the cloth, the stitching and the finish. Good work shows with use.',
        },
        {
          title: 'Sustainability',
          text: 'We believe in buying less and choosing well: what lasts needs no replacing.',
        },
        {
          title: 'Community',
          text: 'A small shop lives on its people: those who make each piece and those who choose it.',
        },
      ],
    },
    team: {
      title: 'Meet Our Team',
      people: [
        { role: 'Founder', text: 'The eye behind each collection.' },
        { role: 'Co-Founder', text: 'The care behind each order.' },
      ],
    },
  },
}

export const FOOTER_BLURB = {
  es: 'Moda y decoración para todos los días, elegidas pieza por pieza en México.',
  en: 'Fashion and home decor for every day, chosen piece by piece in Mexico.',
}
