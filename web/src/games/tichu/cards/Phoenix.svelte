<script lang="ts">
  const FEATHER = 'M0 0C-9-12-7-28 3-42 4-28 12-14 0 0z';
  const WING = [
    { fill: '#e8452c', scale: 1.04, angles: [96, 76, 57, 39, 22] },
    { fill: '#f98b2b', scale: 0.76, angles: [88, 68, 48, 29] },
    { fill: '#ffd35c', scale: 0.48, angles: [82, 58, 34] },
  ];
</script>

<rect x="4" y="4" width="92" height="132" rx="7" fill="#3b2268" />
<circle cx="50" cy="52" r="36" fill="#58307f" />
<g transform="translate(50 0)">
  {#each [1, -1] as side (side)}
    <g transform="scale({side} 1)">
      <path d="M0 74c8 16 20 8 31 14 9 6 7 19-3 21 4-6 1-11-6-11C10 98 2 92 0 74z" fill="#e8452c" />
      <path d="M0 76c3 14 14 16 17 25 2 7-2 12-8 13 2-9-10-14-9-38z" fill="#f98b2b" />
      <circle cx="31" cy="96" r="2.6" fill="#5fd6c2" />
      {#each WING as { fill, scale, angles } (fill)}
        {#each angles as angle (angle)}
          <path d={FEATHER} {fill} transform="translate(3 63) rotate({angle}) scale({scale})" />
        {/each}
      {/each}
    </g>
  {/each}
  <path d="M0 76c-7 14-6 26 0 39 6-13 7-25 0-39z" fill="#ffd35c" />
  <path d="M0 26C-4 20-2 14 2 10c0 6 5 10 2 17zM-2 28c-7-2-10-7-9-14 3 5 10 6 11 13z" fill="#e8452c" />
  <path
    d="M0 86C-12 72-11 60-5 50c3-6-2-10-2-17 0-10 14-12 16-3l1 5c-6 2-6 7-3 14 6 12 4 24-7 37z"
    fill="#ffe9a8"
  />
  <path d="M8 29q7 1 9 7l-8-1z" fill="#f98b2b" />
  <circle cx="3" cy="31" r="1.8" fill="#2b1650" />
  <path d="M-5 60l5 4 5-4M-4 67l4 4 4-4" fill="none" stroke="#f98b2b" stroke-width="1.6" />
</g>
<path d="M16 8c1 6 8 8 8 14a8 7 0 01-16 0c0-3 2-5 3-7l2 3c2-3 2-6 3-10z" fill="#ffd35c" />
