var $=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],tt="#e6b42266",Q=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],A=e=>e?.[Symbol.for("carom.looks")],G=({alive:e},{types:t},s)=>e[s]&&!(t[s]&16);function et({colors:e,types:t,geometries:s},n){let o=e[n];if(o)return o;let i=t[n];if(i)return i&8?tt:$[i];let{shape:c}=s[n];return c==="circle"||c==="sphere"?$[0]:Q[n%Q.length]}var ft=({color:e,sensor:t})=>e??(t?tt:void 0),nt=(e,t)=>e.parts?.flatMap(s=>nt(s,ft(s)??t).map(n=>({color:n.color,geometry:{
...e,parts:[n.geometry]}})))??[{color:t,geometry:e}],st=W(e=>{let t=nt(e);return t.some(({color:s})=>s)?t:null}),ut=4096,F=new Map;function ot(e,t){let s=typeof t!="string"||F.get(t);if(s===void 0&&F.size<ut){let{shadowColor:n}=e,[o,i]=["red","blue"].map(c=>(e.shadowColor=c,e.shadowColor=t,e.shadowColor));e.shadowColor=n,F.set(t,s=o===i),s||console.warn(`Carom: ${JSON.stringify(t)} is not a CSS colour, so the default is drawn.`)}return s===!1?$[0]:t}function W(e){let t=new WeakMap;return s=>{let n=t.
get(s);return n===void 0&&t.set(s,n=e(s)),n}}var dt=1<<18;function M(e=1,t=1){let s=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(s,{width:e,height:t}),s.getContext("2d")}function pt(e,t){e.fillStyle=ot(e,t),/^(#|rgb)/.test(`${e.fillStyle}`)||(e.fillStyle=`color-mix(in srgb, ${t}, ${t})`);let s=`${e.fillStyle}`,n=s[0]==="#"?s.match(/\w\w/g)?.map(d=>`0x${d}`):s.match(/-?\d[\d.e-]*/g),[o,i,c,r=1]=(n??[]).map(Number),a=s[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(o*a,i*a,c*a,r*255).
buffer)[0]}function rt(){let e=M(),t=new Map;return s=>{let n=t.get(s);return n===void 0&&(t.size===dt&&t.clear(),t.set(s,n=pt(e,s))),n}}var b=32,z=e=>Math.max(0,Math.min(Math.floor(e),b-1)),P=class{rows=new Int32Array(b);frame={};size={width:1,height:1};begin(t,s){this.rows.fill(0),this.frame=t,this.size=s}#t(t,s){let{geometries:n,radii:o,scales:i}=A(this.frame.world),c=o[t]?void 0:this.frame.boxOf?.(n[t]),r=c?Math.max(-c.left,c.left+c.width):o[t],a=c?Math.max(-c.top,c.top+c.height):o[t];return r=Math.max(r,s?.size?.[0]/2||0),a=Math.max(a,s?.size?.[1]/2||0),Math.sqrt(r*r+a*a)*(i[t]??1)+2*this.frame.pixel}meet(t,s,n,o,i=this.frame.
world.state){let{rows:c,size:r}=this,{transform:a}=this.frame,d=this.#t(t,s),f=i.drawX[t]*a[0]+a[4],p=i.drawY[t]*a[3]+a[5],h=z((f-d*a[0])*b/r.width),y=z((f+d*a[0])*b/r.width),w=z((p+d*a[3])*b/r.height),m=-1<<h&-1>>>b-1-y,u=0;for(let l=z((p-d*a[3])*b/r.height);l<=w;l++)u|=c[l]&m,n&&(c[l]|=m);for(let l=0;o&&l<o.length;l++)u|=+this.meet(t,s,n,void 0,o[l]);return u!==0}};function Y(e,...t){let s=e.createProgram();return t.forEach((n,o)=>{let i=e.createShader(o?e.FRAGMENT_SHADER:e.VERTEX_SHADER);e.shaderSource(i,`#version 300 es
precision highp float; precision highp int;${n}`),e.compileShader(i),e.attachShader(s,i)}),e.linkProgram(s),e.getProgramParameter(s,e.LINK_STATUS)?s:null}function C(e,t){let s=e.createTexture();e.bindTexture(e.TEXTURE_2D,s);for(let n of[e.TEXTURE_MIN_FILTER,e.TEXTURE_MAG_FILTER])e.texParameteri(e.TEXTURE_2D,n,t);return s}function D(e,t){e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{e.texImage2D(e.TEXTURE_2D,0,e.RGBA,e.RGBA,e.UNSIGNED_BYTE,t)}finally{e.pixelStorei(e.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var it=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var N=class{known=new WeakMap;frame=0;constructor(t){this.gl=t,this.largest=t.getParameter(t.MAX_TEXTURE_SIZE)}of(t){if(typeof t!="object")return;let{gl:s}=this,n=this.known.get(t);n||(n={texture:C(s,s.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(t,n));let i=t instanceof ImageBitmap||(t.complete?t.src+t.currentSrc:this.frame);return n.version!==i&&(n.version=i,n.width=t.complete===!1?0:t.naturalWidth??t.videoWidth??t.displayWidth??t.width,n.height=t.naturalHeight??t.videoHeight??
t.displayHeight??t.height,n.isRefused=!(Math.max(n.width,n.height)<=this.largest),!n.isRefused&&n.width&&n.height&&this.#t(n,t)),n.isRefused?void 0:n}#t(t,s){let{gl:n}=this;n.bindTexture(n.TEXTURE_2D,t.texture);try{if(s instanceof ImageBitmap||s.naturalWidth){let o=M(t.width,t.height);o.drawImage(s,0,0,t.width,t.height),s=o.canvas}D(n,s)}catch{t.isRefused=!0}}};var S=8,L=0,V=1,j=2,O=4,g=8,_=1024,at=2048,ct="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",mt=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${ct}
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
  sprite = int(b.z) - ${j};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${O}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,wt=e=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${g}];
out vec4 result;
${it}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${V}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:e},(t,s)=>`if (sprite >> 2 == ${s}) result = pick(sheets[${s}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,yt=`
out vec2 at;
void main() {
  ${ct}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,xt=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function q(e){let t=[0,1,g].map(r=>Y(e,mt,wt(r))),s=Y(e,yt,xt);if(!s||t.includes(null))return null;let n=t.map(r=>(e.useProgram(r),e.uniform1iv(e.getUniformLocation(r,"sheets"),Array.from({length:g},(a,d)=>1+d)),e.getUniformLocation(r,"scale"))),o=Uint16Array.from({length:6*_},(r,a)=>4*Math.floor(a/6)+[0,1,2,2,1,3][a%6]);e.bindBuffer(e.ELEMENT_ARRAY_BUFFER,e.createBuffer()),e.bufferData(e.ELEMENT_ARRAY_BUFFER,o,e.STATIC_DRAW);let[i,c]=[0,1].map(()=>C(
e,e.NEAREST));return e.enable(e.BLEND),e.blendFunc(e.ONE,e.ONE_MINUS_SRC_ALPHA),{sheets:new N(e),drawInstances(r,a,d,f,p){let{width:h,height:y}=e.canvas,w=Math.min(d.length,2);e.useProgram(t[w]),e.uniform3f(n[w],2*f/h,-2*p/y,1/Math.min(f,p));for(let l=d.length;l>=0;l--)e.activeTexture(e.TEXTURE0+l),e.bindTexture(e.TEXTURE_2D,l?d[l-1].texture:i);let[m,u]=[Math.min(a,_),Math.ceil(a/_)];r.fill(0,a*S,u*m*S);for(let l=0;l<u;l+=at){let x=Math.min(u-l,at),T=r.subarray(l*_*S);e.texImage2D(e.TEXTURE_2D,0,
e.RGBA32UI,2*m,x,0,e.RGBA_INTEGER,e.UNSIGNED_INT,T),e.drawElementsInstanced(e.TRIANGLES,6*m,e.UNSIGNED_SHORT,0,x)}},drawLayer(r){e.useProgram(s),e.bindTexture(e.TEXTURE_2D,c),D(e,r),e.drawArrays(e.TRIANGLE_STRIP,0,4)}}}var Et=1e-6;function Tt(e,t){let s=t.filter(([a,d],f)=>a!==t.at(f-1)?.[0]||d!==t.at(f-1)?.[1]),n=[0,1].map(a=>s.reduce((d,f)=>d+f[a],0)/s.length),o=(a,[d,f])=>{let[[p,h],[y,w]]=[s[a],s[(a+1)%s.length]];return((y-p)*(f-h)-(w-h)*(d-p))/Math.hypot(y-p,w-h)},i=Math.sign(o(0,n)),c=s.reduce((a,d,f)=>Math.min(a,i*o(f,n)),1/0);return!s.every((a,d)=>i*o(d,s[(d+2)%s.length])>-Et*c)||!(c>0)?!1:(s.forEach((a,d)=>e.push(...n,...a,...s[(d+1)%s.length],-c)),!0)}function lt(e,t,s,n,o){let{shape:i,width:c,height:r,
radius:a=0,loop:d,cornerRadius:f=0,holes:p}=t,[h,y]=[Math.cos(o),Math.sin(o)],w=({x:u=0,y:l=0})=>[s+h*u-y*l,n+y*u+h*l],m=t.points?.map(w);if(i==="tilemap")return!1;if(i==="polygon")return!f&&!p?.length&&Tt(e,m);if(i==="compound")return t.parts.every(u=>lt(e,u,...w(u),o+(u.angle??0)));if(i==="circle")e.push(s,n,a,a,0,a,L);else if(m)for(let u=1;u<m.length+(d?1:0);u++){let[[l,x],[T,R]]=[m[u-1],m[u%m.length]],[E,I]=[Math.hypot(T-l,R-x)/2,Math.atan2(R-x,T-l)];e.push((l+T)/2,(x+R)/2,E+a,a,I,a,L)}else{
let u=Math.min(f,c/2,r/2);e.push(s,n,c/2,r/2,o,u,i==="rect"?L:V)}return!0}var J=W(e=>{let t=[];return lt(t,e,0,0,0)?Float64Array.from(t):null}),U=65535/O;function ht({shape:e,cornerRadius:t},{clip:s,size:n,frame:o},{width:i,height:c}){return s&&(n||t||e!=="circle"&&e!=="ellipse"&&e!=="rect")?!1:o?o[0]+o[2]<U&&o[1]+o[3]<U:i<U&&c<U}var K=(e,t)=>e*O+.5|t*O+.5<<16,B=class{floats=new Float32Array(_*S);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(t,s){let n=this.
count++*S;if(n===this.floats.length){let o=new Float32Array(2*n),i=new Uint32Array(o.buffer);i.set(this.integers),Object.assign(this,{floats:o,integers:i})}return this.floats[n+6]=t,this.integers[n+7]=s,n}addCircle({drawX:t,drawY:s},{radii:n,scales:o},i,c){let r=this.next(L,c),{floats:a}=this;a[r]=t[i]-this.centreX,a[r+1]=s[i]-this.centreY,a[r+2]=a[r+3]=a[r+5]=n[i]*(o[i]??1),a[r+4]=0}addGrains({spots:t,end:s,radius:n,isRound:o,colors:i},c){i.map(c).forEach((r,a)=>{for(let d=0;d<s;d+=3){if((t[d+2]|
0)%i.length!==a)continue;let f=this.next(L,r),{floats:p}=this;p[f]=t[d]-this.centreX,p[f+1]=t[d+1]-this.centreY,p[f+2]=p[f+3]=n,p[f+4]=0,p[f+5]=o?n:0}})}addSprite({drawX:t,drawY:s,drawAngle:n},o,i,{frame:c,size:r,flipX:a,clip:d},f,p,h){let y=d&&o.geometries[i].shape!=="rect",w=c?K(c[2],c[3]):K(p.width,p.height),m=this.next(j+4*h+(y?2:0)+(a?1:0),w),{floats:u}=this,l=o.scales[i]??1,x=n[i],T=t[i]-this.centreX,R=s[i]-this.centreY;if(f){let E=(f.left+f.width/2)*l,I=(f.top+f.height/2)*l;(E||I)&&(T+=Math.
cos(x)*E-Math.sin(x)*I,R+=Math.sin(x)*E+Math.cos(x)*I)}u[m]=T,u[m+1]=R,u[m+2]=l*(r?r[0]/2:f?f.width/2:o.radii[i]),u[m+3]=l*(r?r[1]/2:f?f.height/2:o.radii[i]),u[m+4]=x,this.integers[m+5]=c?K(c[0],c[1]):0}addTemplate({drawX:t,drawY:s,drawAngle:n},o,i,c,r=1){let a=t[i]-this.centreX,d=s[i]-this.centreY,f=Math.cos(n[i])*r,p=Math.sin(n[i])*r;for(let h=0;h<o.length;h+=S-1){let y=o[h+6],w=this.next(y<0?y*r:y,c),{floats:m}=this;for(let l=0;l<(y<0?6:2);l+=2)m[w+l]=a+f*o[h+l]-p*o[h+l+1],m[w+l+1]=d+p*o[h+l]+
f*o[h+l+1];if(y<0)continue;let u=o[h+3]?0:2*this.pixel/2;m[w+2]=o[h+2]*r+u,m[w+3]=o[h+3]*r+u,m[w+4]=o[h+4]+n[i],m[w+5]=o[h+5]*r+u}}};var Rt=4,X=class{instances=new B;palette=rt();layer=M();layerIsPainted=!1;layerCount=0;footprints=new P;slots=[];begin(t,{background:s="transparent",transform:n,pixel:o}){let{width:i,height:c}=t.canvas,[r,,,a,d,f]=n,p={centreX:(i/2-d)/r,centreY:(c/2-f)/a};Object.assign(this.instances,p,{pixel:o,count:0}),this.layerIsPainted=!1,this.layerCount=0;let h=this.palette(s),[y,w,m,u]=[0,8,16,24].map(l=>(h>>l&255)/255);t.viewport(0,0,t.drawingBufferWidth,t.drawingBufferHeight),t.clearColor(y*u,w*u,m*u,u),
t.clear(t.COLOR_BUFFER_BIT)}openLayer({width:t,height:s}){let{layer:n}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(n.canvas.width!==t||n.canvas.height!==s)&&Object.assign(n.canvas,{width:t,height:s}),n.resetTransform(),n.clearRect(0,0,t,s)),n}drawInstances(t,{transform:s}){let{instances:n,slots:o}=this;n.count&&t.drawInstances(n.integers,n.count,o,s[0],s[3]),n.count=o.length=0}flush(t,s){this.drawInstances(t,s),this.layerIsPainted&&t.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:t},s,n){let{matter:o}=A(n.world);if(!o)return;let[i,c,r,a,d,f]=n.transform,p=y=>{this.layerIsPainted&&this.flush(s,n),this.instances.addGrains(y,this.palette)},h=()=>{this.openLayer(t).save(),this.layer.setTransform(i,c,r,a,d,f)};o.paint(this.layer,n.ask,n.pixel,{open:h,addGrains:p}),this.layerCount=0}addBodies({canvas:t},s,n){let{instances:o,footprints:i,slots:c}=this,{state:r}=n.world,a=A(n.world);i.begin(n,t),s.sheets.frame++;let[d,f]=["",0],p;for(let h=0,
y;h<r.count;h++){if(!G(r,a,h))continue;let w=n.style?.(h);if(n.style&&!G(r,a,h))continue;let m=w?.image;m&&m!==y&&(p=s.sheets.of(y=m));let u=w?.fill===void 0?!m&&et(a,h):w.fill,l=a.geometries[h],x=u&&l.shape!=="circle"?J(l):void 0,T=this.layerCount>=Rt,R=n.imager?.(h,w);if(x===null||u&&typeof u!="string"||w?.stroke||m&&!(p&&ht(l,w,p))||T&&this.layerIsPainted&&i.meet(h,w,!1,R)){T&&i.meet(h,w,!0,R),n.bodies(this.openLayer(t),h,h+1);continue}this.layerIsPainted&&!T&&this.flush(s,n);for(let v=u&&r,k=0;v;v=
R?.[k++]){u!==d&&(f=this.palette(d=u));let Z=l.parts&&w?.fill===void 0&&st(l);Z?this.addCoats(v,Z,h,u,a.scales[h]):x?o.addTemplate(v,x,h,f,a.scales[h]):o.addCircle(v,a,h,f)}if(!m||!p?.width)continue;let E=0;for(;E<c.length&&c[E]!==p;)E++;E===g&&(this.drawInstances(s,n),E=0),c[E]=p;let I=w.size||l.shape==="circle"?void 0:n.boxOf?.(l);for(let v=r,k=0;v;v=R?.[k++])o.addSprite(v,a,h,w,I,p,E)}}addCoats(t,s,n,o,i){for(let c of s){let r=J(c.geometry);this.instances.addTemplate(t,r,n,this.palette(c.color??
o),i)}}};function vt(e,t){if(!("offsetLeft"in e))return;let{offsetLeft:s,offsetTop:n,clientLeft:o,clientTop:i,clientWidth:c,clientHeight:r}=e;t.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${s+o}px; top: ${n+i}px;
    width: ${c}px; height: ${r}px`,t.isConnected||e.after(t)}function Yt(e){if(typeof e?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${e===null?null:typeof e}.`);let t=e,s=t.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!s){let r=t.getContext("2d");if(!r)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:e,webgl:!1,render:a=>a.paint(r)}}let n=new X,o=n.layer.canvas,
i=()=>{o.isConnected&&o.remove()},c=s.isContextLost()?null:q(s);return t.addEventListener("webglcontextlost",r=>{r.preventDefault(),c=null}),t.addEventListener("webglcontextrestored",()=>c=q(s)),{canvas:e,get webgl(){return!!c&&!s.isContextLost()},release:i,render(r){if(!c||s.isContextLost())return n.layerIsPainted=!1,r.paint(n.openLayer(e)),vt(e,o);i(),n.begin(s,r),r.under?.(n.openLayer(e)),r.world&&n.addMatter(s,c,r),r.world&&n.addBodies(s,c,r),r.over?.(n.openLayer(e)),n.flush(c,r)}}}export{Yt as createRenderer};
