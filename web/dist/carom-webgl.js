"use strict";var CaromWebGL=(()=>{var F=Object.defineProperty;var ut=Object.getOwnPropertyDescriptor;var dt=Object.getOwnPropertyNames;var pt=Object.prototype.hasOwnProperty;var mt=(t,e)=>{for(var n in e)F(t,n,{get:e[n],enumerable:!0})},wt=(t,e,n,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of dt(e))!pt.call(t,o)&&o!==n&&F(t,o,{get:()=>e[o],enumerable:!(s=ut(e,o))||s.enumerable});return t};var xt=t=>wt(F({},"__esModule",{value:!0}),t);var Ot={};mt(Ot,{createRenderer:()=>gt});var W=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],et="#e6b42266",tt=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],O=t=>t?.[Symbol.for("carom.looks")],G=({alive:t},{types:e},n)=>t[n]&&!(e[n]&16);function nt({colors:t,types:e,geometries:n},s){let o=t[s];if(o)return o;let a=e[s];if(a)return a&8?et:W[a];let{shape:c}=n[s];return c==="circle"||c==="sphere"?W[0]:tt[s%tt.length]}var yt=({color:t,sensor:e})=>t??(e?et:void 0),st=(t,e)=>t.parts?.flatMap(n=>st(n,yt(n)??e).map(s=>({color:s.color,
geometry:{...t,parts:[s.geometry]}})))??[{color:e,geometry:t}],ot=H(t=>{let e=st(t);return e.some(({color:n})=>n)?e:null}),Et=4096,$=new Map;function rt(t,e){let n=typeof e!="string"||$.get(e);if(n===void 0&&$.size<Et){let{shadowColor:s}=t,[o,a]=["red","blue"].map(c=>(t.shadowColor=c,t.shadowColor=e,t.shadowColor));t.shadowColor=s,$.set(e,n=o===a),n||console.warn(`Carom: ${JSON.stringify(e)} is not a CSS colour, so the default is drawn.`)}return n===!1?W[0]:e}function H(t){let e=new WeakMap;return n=>{
let s=e.get(n);return s===void 0&&e.set(n,s=t(n)),s}}var Tt=1<<18;function L(t=1,e=1){let n=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(n,{width:t,height:e}),n.getContext("2d")}function Rt(t,e){t.fillStyle=rt(t,e),/^(#|rgb)/.test(`${t.fillStyle}`)||(t.fillStyle=`color-mix(in srgb, ${e}, ${e})`);let n=`${t.fillStyle}`,s=n[0]==="#"?n.match(/\w\w/g)?.map(p=>`0x${p}`):n.match(/-?\d[\d.e-]*/g),[o,a,c,r=1]=(s??[]).map(Number),i=n[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(o*i,a*i,c*i,r*255).
buffer)[0]}function it(){let t=L(),e=new Map;return n=>{let s=e.get(n);return s===void 0&&(e.size===Tt&&e.clear(),e.set(n,s=Rt(t,n))),s}}var b=32,z=t=>Math.max(0,Math.min(Math.floor(t),b-1)),P=class{rows=new Int32Array(b);frame={};size={width:1,height:1};begin(e,n){this.rows.fill(0),this.frame=e,this.size=n}#t(e,n){let{geometries:s,radii:o,scales:a}=O(this.frame.world),c=o[e]?void 0:this.frame.boxOf?.(s[e]),r=c?Math.max(-c.left,c.left+c.width):o[e],i=c?Math.max(-c.top,c.top+c.height):o[e];return r=Math.max(r,n?.size?.[0]/2||0),i=Math.max(i,n?.size?.[1]/2||0),Math.sqrt(r*r+i*i)*(a[e]??1)+2*this.frame.pixel}meet(e,n,s,o,a=this.frame.
world.state){let{rows:c,size:r}=this,{transform:i}=this.frame,p=this.#t(e,n),u=a.drawX[e]*i[0]+i[4],w=a.drawY[e]*i[3]+i[5],f=z((u-p*i[0])*b/r.width),x=z((u+p*i[0])*b/r.width),m=z((w+p*i[3])*b/r.height),d=-1<<f&-1>>>b-1-x,h=0;for(let l=z((w-p*i[3])*b/r.height);l<=m;l++)h|=c[l]&d,s&&(c[l]|=d);for(let l=0;o&&l<o.length;l++)h|=+this.meet(e,n,s,void 0,o[l]);return h!==0}};function V(t,...e){let n=t.createProgram();return e.forEach((s,o)=>{let a=t.createShader(o?t.FRAGMENT_SHADER:t.VERTEX_SHADER);t.shaderSource(a,`#version 300 es
precision highp float; precision highp int;${s}`),t.compileShader(a),t.attachShader(n,a)}),t.linkProgram(n),t.getProgramParameter(n,t.LINK_STATUS)?n:null}function C(t,e){let n=t.createTexture();t.bindTexture(t.TEXTURE_2D,n);for(let s of[t.TEXTURE_MIN_FILTER,t.TEXTURE_MAG_FILTER])t.texParameteri(t.TEXTURE_2D,s,e);return n}function D(t,e){t.pixelStorei(t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{t.texImage2D(t.TEXTURE_2D,0,t.RGBA,t.RGBA,t.UNSIGNED_BYTE,e)}finally{t.pixelStorei(t.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var at=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var N=class{known=new WeakMap;frame=0;constructor(e){this.gl=e,this.largest=e.getParameter(e.MAX_TEXTURE_SIZE)}of(e){if(typeof e!="object")return;let{gl:n}=this,s=this.known.get(e);s||(s={texture:C(n,n.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(e,s));let a=e instanceof ImageBitmap||(e.complete?e.src+e.currentSrc:this.frame);return s.version!==a&&(s.version=a,s.width=e.complete===!1?0:e.naturalWidth??e.videoWidth??e.displayWidth??e.width,s.height=e.naturalHeight??e.videoHeight??
e.displayHeight??e.height,s.isRefused=!(Math.max(s.width,s.height)<=this.largest),!s.isRefused&&s.width&&s.height&&this.#t(s,e)),s.isRefused?void 0:s}#t(e,n){let{gl:s}=this;s.bindTexture(s.TEXTURE_2D,e.texture);try{if(n instanceof ImageBitmap||n.naturalWidth){let o=L(e.width,e.height);o.drawImage(n,0,0,e.width,e.height),n=o.canvas}D(s,n)}catch{e.isRefused=!0}}};var S=8,M=0,j=1,q=2,g=4,A=8,_=1024,ct=2048,lt="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",vt=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${lt}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  sprite = int(b.z) - ${q};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${g}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,It=t=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${A}];
out vec4 result;
${at}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${j}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:t},(e,n)=>`if (sprite >> 2 == ${n}) result = pick(sheets[${n}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,bt=`
out vec2 at;
void main() {
  ${lt}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,St=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function K(t){let e=[0,1,A].map(r=>V(t,vt,It(r))),n=V(t,bt,St);if(!n||e.includes(null))return null;let s=e.map(r=>(t.useProgram(r),t.uniform1iv(t.getUniformLocation(r,"sheets"),Array.from({length:A},(i,p)=>1+p)),t.getUniformLocation(r,"scale"))),o=Uint16Array.from({length:6*_},(r,i)=>4*Math.floor(i/6)+[0,1,2,2,1,3][i%6]);t.bindBuffer(t.ELEMENT_ARRAY_BUFFER,t.createBuffer()),t.bufferData(t.ELEMENT_ARRAY_BUFFER,o,t.STATIC_DRAW);let[a,c]=[0,1].map(()=>C(
t,t.NEAREST));return t.enable(t.BLEND),t.blendFunc(t.ONE,t.ONE_MINUS_SRC_ALPHA),{sheets:new N(t),drawInstances(r,i,p,u,w){let{width:f,height:x}=t.canvas,m=Math.min(p.length,2);t.useProgram(e[m]),t.uniform3f(s[m],2*u/f,-2*w/x,1/Math.min(u,w));for(let l=p.length;l>=0;l--)t.activeTexture(t.TEXTURE0+l),t.bindTexture(t.TEXTURE_2D,l?p[l-1].texture:a);let[d,h]=[Math.min(i,_),Math.ceil(i/_)];r.fill(0,i*S,h*d*S);for(let l=0;l<h;l+=ct){let y=Math.min(h-l,ct),T=r.subarray(l*_*S);t.texImage2D(t.TEXTURE_2D,0,
t.RGBA32UI,2*d,y,0,t.RGBA_INTEGER,t.UNSIGNED_INT,T),t.drawElementsInstanced(t.TRIANGLES,6*d,t.UNSIGNED_SHORT,0,y)}},drawLayer(r){t.useProgram(n),t.bindTexture(t.TEXTURE_2D,c),D(t,r),t.drawArrays(t.TRIANGLE_STRIP,0,4)}}}var _t=1e-6;function Lt(t,e){let n=e.filter(([i,p],u)=>i!==e.at(u-1)?.[0]||p!==e.at(u-1)?.[1]),s=[0,1].map(i=>n.reduce((p,u)=>p+u[i],0)/n.length),o=(i,[p,u])=>{let[[w,f],[x,m]]=[n[i],n[(i+1)%n.length]];return((x-w)*(u-f)-(m-f)*(p-w))/Math.hypot(x-w,m-f)},a=Math.sign(o(0,s)),c=n.reduce((i,p,u)=>Math.min(i,a*o(u,s)),1/0);return!n.every((i,p)=>a*o(p,n[(p+2)%n.length])>-_t*c)||!(c>0)?!1:(n.forEach((i,p)=>t.push(...s,...i,...n[(p+1)%n.length],-c)),!0)}function ft(t,e,n,s,o){let{shape:a,width:c,height:r,
radius:i=0,loop:p,cornerRadius:u=0,holes:w}=e,[f,x]=[Math.cos(o),Math.sin(o)],m=({x:h=0,y:l=0})=>[n+f*h-x*l,s+x*h+f*l],d=e.points?.map(m);if(a==="tilemap")return!1;if(a==="polygon")return!u&&!w?.length&&Lt(t,d);if(a==="compound")return e.parts.every(h=>ft(t,h,...m(h),o+(h.angle??0)));if(a==="circle")t.push(n,s,i,i,0,i,M);else if(d)for(let h=1;h<d.length+(p?1:0);h++){let[[l,y],[T,R]]=[d[h-1],d[h%d.length]],[E,I]=[Math.hypot(T-l,R-y)/2,Math.atan2(R-y,T-l)];t.push((l+T)/2,(y+R)/2,E+i,i,I,i,M)}else{
let h=Math.min(u,c/2,r/2);t.push(n,s,c/2,r/2,o,h,a==="rect"?M:j)}return!0}var Z=H(t=>{let e=[];return ft(e,t,0,0,0)?Float64Array.from(e):null}),U=65535/g;function ht({shape:t,cornerRadius:e},{clip:n,size:s,frame:o},{width:a,height:c}){return n&&(s||e||t!=="circle"&&t!=="ellipse"&&t!=="rect")?!1:o?o[0]+o[2]<U&&o[1]+o[3]<U:a<U&&c<U}var J=(t,e)=>t*g+.5|e*g+.5<<16,B=class{floats=new Float32Array(_*S);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(e,n){let s=this.
count++*S;if(s===this.floats.length){let o=new Float32Array(2*s),a=new Uint32Array(o.buffer);a.set(this.integers),Object.assign(this,{floats:o,integers:a})}return this.floats[s+6]=e,this.integers[s+7]=n,s}addCircle({drawX:e,drawY:n},{radii:s,scales:o},a,c){let r=this.next(M,c),{floats:i}=this;i[r]=e[a]-this.centreX,i[r+1]=n[a]-this.centreY,i[r+2]=i[r+3]=i[r+5]=s[a]*(o[a]??1),i[r+4]=0}addSprite({drawX:e,drawY:n,drawAngle:s},o,a,{frame:c,size:r,flipX:i,clip:p},u,w,f){let x=p&&o.geometries[a].shape!==
"rect",m=c?J(c[2],c[3]):J(w.width,w.height),d=this.next(q+4*f+(x?2:0)+(i?1:0),m),{floats:h}=this,l=o.scales[a]??1,y=s[a],T=e[a]-this.centreX,R=n[a]-this.centreY;if(u){let E=(u.left+u.width/2)*l,I=(u.top+u.height/2)*l;(E||I)&&(T+=Math.cos(y)*E-Math.sin(y)*I,R+=Math.sin(y)*E+Math.cos(y)*I)}h[d]=T,h[d+1]=R,h[d+2]=l*(r?r[0]/2:u?u.width/2:o.radii[a]),h[d+3]=l*(r?r[1]/2:u?u.height/2:o.radii[a]),h[d+4]=y,this.integers[d+5]=c?J(c[0],c[1]):0}addTemplate({drawX:e,drawY:n,drawAngle:s},o,a,c,r=1){let i=e[a]-
this.centreX,p=n[a]-this.centreY,u=Math.cos(s[a])*r,w=Math.sin(s[a])*r;for(let f=0;f<o.length;f+=S-1){let x=o[f+6],m=this.next(x<0?x*r:x,c),{floats:d}=this;for(let l=0;l<(x<0?6:2);l+=2)d[m+l]=i+u*o[f+l]-w*o[f+l+1],d[m+l+1]=p+w*o[f+l]+u*o[f+l+1];if(x<0)continue;let h=o[f+3]?0:2*this.pixel/2;d[m+2]=o[f+2]*r+h,d[m+3]=o[f+3]*r+h,d[m+4]=o[f+4]+s[a],d[m+5]=o[f+5]*r+h}}};var At=4,X=class{instances=new B;palette=it();layer=L();layerIsPainted=!1;layerCount=0;footprints=new P;slots=[];begin(e,{background:n="transparent",transform:s,pixel:o}){let{width:a,height:c}=e.canvas,[r,,,i,p,u]=s,w={centreX:(a/2-p)/r,centreY:(c/2-u)/i};Object.assign(this.instances,w,{pixel:o,count:0}),this.layerIsPainted=!1,this.layerCount=0;let f=this.palette(n),[x,m,d,h]=[0,8,16,24].map(l=>(f>>l&255)/255);e.viewport(0,0,e.drawingBufferWidth,e.drawingBufferHeight),e.clearColor(x*h,m*h,d*h,h),
e.clear(e.COLOR_BUFFER_BIT)}openLayer({width:e,height:n}){let{layer:s}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(s.canvas.width!==e||s.canvas.height!==n)&&Object.assign(s.canvas,{width:e,height:n}),s.resetTransform(),s.clearRect(0,0,e,n)),s}drawInstances(e,{transform:n}){let{instances:s,slots:o}=this;s.count&&e.drawInstances(s.integers,s.count,o,n[0],n[3]),s.count=o.length=0}flush(e,n){this.drawInstances(e,n),this.layerIsPainted&&e.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addBodies({canvas:e},n,s){let{instances:o,footprints:a,slots:c}=this,{state:r}=s.world,i=O(s.world);a.begin(s,e),n.sheets.frame++;let[p,u]=["",0],w;for(let f=0,x;f<r.count;f++){if(!G(r,i,f))continue;let m=s.style?.(f);if(s.style&&!G(r,i,f))continue;let d=m?.image;d&&d!==x&&(w=n.sheets.of(x=d));let h=m?.fill===void 0?!d&&nt(i,f):m.fill,l=i.geometries[f],y=h&&l.shape!=="circle"?Z(l):void 0,T=this.layerCount>=At,R=s.imager?.(f,m);if(y===null||h&&typeof h!="string"||m?.stroke||d&&
!(w&&ht(l,m,w))||T&&this.layerIsPainted&&a.meet(f,m,!1,R)){T&&a.meet(f,m,!0,R),s.bodies(this.openLayer(e),f,f+1);continue}this.layerIsPainted&&!T&&this.flush(n,s);for(let v=h&&r,k=0;v;v=R?.[k++]){h!==p&&(u=this.palette(p=h));let Q=l.parts&&m?.fill===void 0&&ot(l);Q?this.addCoats(v,Q,f,h,i.scales[f]):y?o.addTemplate(v,y,f,u,i.scales[f]):o.addCircle(v,i,f,u)}if(!d||!w?.width)continue;let E=0;for(;E<c.length&&c[E]!==w;)E++;E===A&&(this.drawInstances(n,s),E=0),c[E]=w;let I=m.size||l.shape==="circle"?
void 0:s.boxOf?.(l);for(let v=r,k=0;v;v=R?.[k++])o.addSprite(v,i,f,m,I,w,E)}}addCoats(e,n,s,o,a){for(let c of n){let r=Z(c.geometry);this.instances.addTemplate(e,r,s,this.palette(c.color??o),a)}}};function Mt(t,e){if(!("offsetLeft"in t))return;let{offsetLeft:n,offsetTop:s,clientLeft:o,clientTop:a,clientWidth:c,clientHeight:r}=t;e.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${n+o}px; top: ${s+a}px;
    width: ${c}px; height: ${r}px`,e.isConnected||t.after(e)}function gt(t){if(typeof t?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${t===null?null:typeof t}.`);let e=t,n=e.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!n){let r=e.getContext("2d");if(!r)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:t,webgl:!1,render:i=>i.paint(r)}}let s=new X,o=s.layer.canvas,
a=()=>{o.isConnected&&o.remove()},c=n.isContextLost()?null:K(n);return e.addEventListener("webglcontextlost",r=>{r.preventDefault(),c=null}),e.addEventListener("webglcontextrestored",()=>c=K(n)),{canvas:t,get webgl(){return!!c&&!n.isContextLost()},release:a,render(r){if(!c||n.isContextLost())return s.layerIsPainted=!1,r.paint(s.openLayer(t)),Mt(t,o);a(),s.begin(n,r),r.under?.(s.openLayer(t)),r.world&&s.addBodies(n,c,r),r.over?.(s.openLayer(t)),s.flush(c,r)}}}return xt(Ot);})();
