<!-- @component The six bots' faces, in the order of their names. Each is an animal or a fruit, with a bot's aerial. -->
<script lang="ts">
  let { number }: { number: number } = $props();

  const INK = '#23272e';
  const HEAD = 'M20 11c7.5 0 12 4.5 12 11s-5 11-12 11-12-4.5-12-11 4.5-11 12-11z';
  const SMILE = 'M16.5 26.5q1.75 2 3.5 0 1.75 2 3.5 0';

  /** `behind` and `over` are the shapes behind the head and on it, in the second colour. */
  const FACES = [
    {
      // A puppy
      colours: ['#fffaf0', '#a9683a'],
      behind: '',
      over: 'M13 12C6 11 3 19 5 25c5 1 8-5 8-13zM27 12c7-1 10 7 8 13-5 1-8-5-8-13z',
      lines: `${SMILE}M19 24.5h2`,
    },
    {
      // A bear
      colours: ['#d9a05b', '#f7e3bd'],
      behind: 'M11 8a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM29 8a4.5 4.5 0 100 9 4.5 4.5 0 000-9z',
      over: 'M20 23c3.5 0 5.5 2 5.5 4.5S23 31.5 20 31.5s-5.5-1.5-5.5-4 2-4.5 5.5-4.5z',
      lines: 'M19 25.8h2M20 26v2.5M18 28.8h4',
    },
    {
      // An owl
      colours: ['#96694a', '#fff1d6'],
      behind: 'M9 18L7 8l9 4zM31 18l2-10-9 4z',
      over: 'M15 16a5 5 0 100 10 5 5 0 000-10zM25 16a5 5 0 100 10 5 5 0 000-10z',
      lines: 'M18.5 26l1.5 3 1.5-3z',
    },
    {
      // A citron
      colours: ['#ffd83d', '#3f9b52'],
      behind: '',
      over: 'M21 12c2-5 8-6 12-3-2 5-8 6-12 3z',
      lines: 'M16 25.5q4 5 8 0M11.5 25h.1M28.5 25h.1',
    },
    {
      // A cat
      colours: ['#b9c0c9', '#f3a9b4'],
      behind: 'M8.5 19L8 7l9 5zM31.5 19L32 7l-9 5z',
      over: 'M18.3 24h3.4L20 26z',
      lines: `${SMILE}M4.5 23l6 1M5 28l6-1.5M35.5 23l-6 1M35 28l-6-1.5`,
    },
    {
      // A rabbit
      colours: ['#ffe3e6', '#f3a9b4'],
      behind: 'M12 15C7 8 9 2 12 2s5 6 4.5 11zM28 15c5-7 3-13 0-13s-5 6-4.5 11z',
      over: 'M18.5 24h3L20 25.8z',
      lines: `${SMILE}M18.7 28v2.3h2.6V28`,
    },
  ];

  const { colours, behind, over, lines } = $derived(FACES[(number - 1) % FACES.length]);
</script>

<svg viewBox="0 0 40 40" aria-hidden="true" stroke={INK} data-face={number}>
  <path d="M20 11V7" />
  <circle cx="20" cy="5.5" r="1.8" fill="#e5533d" />
  <path d={behind} fill={colours[1]} />
  <path d={HEAD} fill={colours[0]} />
  <path d={over} fill={colours[1]} />
  <path d={lines} fill="none" />
  <path d="M15.3 20.3v1.4M24.7 20.3v1.4" stroke-width="2.8" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-width: 1.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
